"""Which metric plays which part in the calculators, and what each field of work calls it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from mkdocs.config.defaults import MkDocsConfig

from mcc_core.data.names import THRESHOLD_COLUMNS
from mcc_core.entries.guidance import Guidance
from mcc_core.entries.load import Glossary
from mcc_core.entries.names import name_key
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.spelling import did_you_mean
from mcc_core.formulas.tree import Name
from mcc_core.site.options import DEFAULTS, Options, Roles, option_place

_ROLES = tuple(Roles())
_DISCORDANT = ("only_A", "only_B")


@dataclass(frozen=True)
class Field:
    key: str
    title: str
    roles: dict[str, list[str]]
    """The symbols for each of the options in `Roles`."""
    names: dict[str, list[str]] = field(default_factory=dict)
    """By symbol."""


@dataclass(frozen=True)
class ChosenMetrics:
    roles: dict[str, list[str]] = field(default_factory=dict)
    """The site's own symbols for each option in `DEFAULTS`. `headline` has one, or none."""
    fields: list[Field] = field(default_factory=list)
    """At least one. A calculator opens with the first."""

    @property
    def symbols(self) -> set[str]:
        """All that an option names."""
        choices = [self.roles, *(each.roles for each in self.fields)]
        return {symbol for roles in choices for symbols in roles.values() for symbol in symbols}

    @property
    def headlines(self) -> set[str]:
        return {symbol for each in self.fields for symbol in each.roles["headline"]}


def read_chosen_metrics(
    config: MkDocsConfig, options: Options, glossary: Glossary, guidance: Mapping[str, Guidance]
) -> tuple[ChosenMetrics, list[Problem]]:
    reader = _Reader(config, glossary, guidance)
    defaults = {
        role: [s for s in symbols if s in glossary.book.formulas and not reader.unmet(s, role)]
        for role, symbols in DEFAULTS.items()
    }
    roles = reader.roles(options, defaults)
    shared = {role: roles[role] for role in _ROLES}
    fields = []
    for key, own in options.fields.items():
        path = ("fields:", f"{key}:")
        names = reader.names(own.names, (*path, "names:"))
        fields.append(Field(key, own.title, reader.roles(own, shared, path), names))
    return ChosenMetrics(roles, fields or [Field("", "", shared)]), reader.problems


class _Reader:
    def __init__(
        self, config: MkDocsConfig, glossary: Glossary, guidance: Mapping[str, Guidance]
    ) -> None:
        self.problems: list[Problem] = []
        self._config = config
        self._guidance = guidance
        self._book = glossary.book
        self._formulas = glossary.book.formulas
        self._broken = glossary.broken_symbols
        self._metrics = [entry for entry in glossary.entries if entry.symbol]
        self._named: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
        for entry in self._metrics:
            for name in entry.names:
                self._named[name_key(name)][entry.symbol or ""] = None

    def roles(
        self, typed: Roles, inherited: dict[str, list[str]], path: tuple[str, ...] = ()
    ) -> dict[str, list[str]]:
        roles = dict(inherited)
        for role in (role for role in inherited if typed[role] is not None):
            names = [typed[role]] if isinstance(typed[role], str) else typed[role]
            found = (self._symbol_for_role(name, role, (*path, f"{role}:")) for name in names)
            roles[role] = [symbol for symbol in dict.fromkeys(found) if symbol]
        return roles

    def names(self, typed: list[str], path: tuple[str, ...]) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in typed:
            if symbol := self._symbol(name, path):
                names.setdefault(symbol, []).append(name)
        return names

    def unmet(self, symbol: str, role: str) -> str:
        """The requirement of this role that the metric does not meet, if any."""
        kind, needs = self._book.kind(symbol), self._book.needs(Name(symbol))
        unset = [name for name, quantity in needs.inputs.items() if quantity.default is None]
        if role == "paired_test":
            fits = kind == "inputs" and set(unset) == set(_DISCORDANT)
            return "" if fits else f"a formula of the inputs {' and '.join(_DISCORDANT)}"
        if role == "leading_scores":
            fits = kind == "rows" and needs.columns.keys() <= set(THRESHOLD_COLUMNS) and not unset
            return "" if fits else f"a formula of the columns {' and '.join(THRESHOLD_COLUMNS)}"
        if role == "what_if":
            return "" if self._guidance[symbol].set_to else "a metric with `calculator.set_to`"
        if role == "what_if_metrics":
            fits = kind == "matrix" and len(unset) <= 1
            return "" if fits else "a formula of a matrix, with at most one input to set"
        fits = kind == "matrix" and not unset
        return "" if fits else "a formula of a matrix, with a default for each input"

    def _symbol_for_role(self, name: str, role: str, path: tuple[str, ...]) -> str | None:
        symbol = self._symbol(name, path)
        if symbol and (wanted := self.unmet(symbol, role)):
            fault = Fault(f"`{name}` does not suit `{role}`", f"name {wanted}")
            self.problems.append(Problem(option_place(self._config, *path, name), *fault))
            return None
        return symbol

    def _symbol(self, name: str, path: tuple[str, ...]) -> str | None:
        is_symbol = name in self._formulas or name in self._broken
        symbols = [name] if is_symbol else list(self._named.get(name_key(name), ()))
        if len(symbols) == 1:
            # A broken formula is reported at its own place.
            return symbols[0] if symbols[0] in self._formulas else None
        if symbols:
            fault = Fault(
                f"`{name}` is a name of {' and '.join(symbols)}", "type one that is unique"
            )
        else:
            known = [known for e in self._metrics for known in (*e.names, e.symbol or "")]
            hint = did_you_mean(name, known, "add it to the aliases of an entry with a formula")
            fault = Fault(f"no metric is called `{name}`", hint)
        self.problems.append(Problem(option_place(self._config, *path, name), *fault))
        return None
