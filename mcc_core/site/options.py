"""The plugin's options, which docs/plugin.md describes."""

from pathlib import Path

from mkdocs.config import config_options as option
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig

from mcc_core.entries.problem import Place
from mcc_core.entries.schema import FIELDS
from mcc_core.entries.source import Source

DEFAULT_FOLDER = "glossary"

DEFAULTS = {
    "headline": ["MCC"],
    "leading": ["accuracy", "F1", "balanced_accuracy", "precision", "recall", "specificity"],
    "leading_multiclass": [
        *("accuracy", "kappa", "MCC_ovr", "MCC_pairwise"),
        *("macro_precision", "macro_recall", "macro_specificity", "macro_F1"),
    ],
    "per_class": ["precision", "recall", "specificity", "F1", "balanced_accuracy", "MCC"],
    "leading_scores": ["AUC", "average_precision", "Brier", "log_loss"],
    "reported": [],
    "paired_test": ["McNemar_p"],
    "what_if": ["prevalence"],
    "what_if_metrics": ["adjusted_PPV", "adjusted_NPV", "MCC", "accuracy"],
}
"""The only place where the generator names a metric. One that a site lacks is left out."""


def _metric() -> option.Optional[str]:
    return option.Optional(option.Type(str))


def _metrics() -> option.Optional[list[str]]:
    return option.Optional(option.ListOfItems(option.Type(str)))


class Roles(Config):
    """The parts that metrics play in a calculator. Each field of work may choose others."""

    headline = _metric()
    leading = _metrics()
    leading_multiclass = _metrics()
    per_class = _metrics()
    leading_scores = _metrics()
    reported = _metrics()


class FieldOptions(Roles):
    title = option.Type(str)
    names = option.ListOfItems(option.Type(str), default=[])


class PythonOptions(Config):
    source = option.Type(str, default="")
    bundled = option.Type(bool, default=False)


class Options(Roles):
    entries = option.Type(str, default=DEFAULT_FOLDER)
    bibliography = option.Type((str, list), default=[])
    translations = option.Optional(option.Type(str))
    require = option.ListOfItems(option.Choice(FIELDS), default=[])
    autolink = option.Type(bool, default=True)
    contributing = option.Optional(option.Type(str))
    calculator_examples = option.Optional(option.Type(str))
    paired_test = _metric()
    what_if = _metric()
    what_if_metrics = _metrics()
    fields = option.DictOfItems(option.SubConfig(FieldOptions), default={})
    python = option.SubConfig(PythonOptions)


def has_own_search(config: MkDocsConfig) -> bool:
    """A site that lists a search plugin gets that one, or none if it has switched it off."""
    return not any(name.rpartition("/")[2] == "search" for name in config.plugins)


def project_root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").absolute().parent


def entries_folder(config: MkDocsConfig, options: Options) -> Path:
    return project_root(config) / options.entries


def bibliography_paths(config: MkDocsConfig, options: Options) -> dict[str, Path]:
    """By the name that was typed."""
    typed = options["bibliography"]
    names = map(str, typed if isinstance(typed, list) else [typed])
    return {name: project_root(config) / name for name in names}


def translations_folder(config: MkDocsConfig, options: Options) -> Path | None:
    return project_root(config) / options.translations if options.translations else None


def option_place(config: MkDocsConfig, *texts: str) -> Place:
    """MkDocs keeps no positions, so this finds each text in turn, after the one before."""
    source, offset = Source.read(Path(config.config_file_path)), 0
    for text in texts:
        offset = max(source.text.find(text, offset), offset)
    return source.place(offset)
