"""The inputs that a span sets. A slip is only reported if a claim comes to depend on it."""

from collections.abc import Sequence
from dataclasses import replace

from mcc_core.data.names import CELLS, TOTALS
from mcc_core.entries.problem import Place
from mcc_core.examples.chains import Chain, names_in
from mcc_core.examples.model import Context, Setting
from mcc_core.examples.spans import PageNames
from mcc_core.faults import Fault


def settings_in(
    chains: Sequence[Chain], names: PageNames, place: Place, context: Context, owner: str | None
) -> tuple[list[Setting], list[Chain]]:
    """The settings, and the chains that are something else."""
    vocabulary = names.vocabulary
    has_data = context.is_example or any(chain.members[0] in CELLS for chain in chains)
    settings, unknown, others = [], [], []
    for chain in chains:
        typed, text = chain.members[0], chain.members[-1]
        # An input may be called N or K. Beside a matrix or rows, `N = 200` is a claim instead.
        is_input = typed in vocabulary.quantities.inputs and not (typed in TOTALS and has_data)
        if chain.relations != ("=",) or typed in names.steps:
            others.append(chain)
        elif is_input:
            settings.append(Setting(typed, text, place, context.example, owner))
        elif meant := _input_meant(typed, names):
            fault = Fault(f"`{typed}` is not an input", f"did you mean `{meant}`?")
            settings.append(Setting(meant, text, place, fault=fault))
        elif typed.isidentifier() and not _is_known(typed, names):
            unknown.append(typed)
        else:
            others.append(chain)
    if not settings:
        return [], list(chains)
    if unknown:
        fault = Fault(f"`{unknown[0]}` is not an input", "correct it, or give it a span of its own")
        settings = [replace(setting, fault=fault) for setting in settings]
    elif len({setting.name for setting in settings}) < len(settings):
        settings = [setting.made_unclear("its span sets an input twice") for setting in settings]
    return settings, others


def _input_meant(typed: str, names: PageNames) -> str | None:
    meant = names.vocabulary.quantities.input_meant(typed)
    return meant if meant and not _is_known(typed, names) else None


def _is_known(typed: str, names: PageNames) -> bool:
    return not names_in(typed) or names.recognises(names.vocabulary.in_symbols(typed))
