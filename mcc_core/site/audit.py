"""Everything that is checked before a single file of the site is touched."""

import os
import posixpath
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files, get_files

from mcc_core.book.calculator import applicable
from mcc_core.book.plot import Plot
from mcc_core.book.samples import Samples
from mcc_core.cores import in_background, map_on_cores, start_on_cores
from mcc_core.entries.article import Article, render_article
from mcc_core.entries.bibliography import Bibliography, load_bibliography
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.formula_checks import Trial, try_formula
from mcc_core.entries.guidance import Guidance, read_guidance
from mcc_core.entries.guidance_checks import check_guidance
from mcc_core.entries.load import Glossary, load_glossary
from mcc_core.entries.plot_reader import read_plots
from mcc_core.entries.problem import Place, Problem, UnreadableError
from mcc_core.entries.references import References
from mcc_core.entries.source import Passage
from mcc_core.examples.model import Example, Review
from mcc_core.examples.review import Reviewer
from mcc_core.faults import Fault
from mcc_core.formulas.operations import load_libraries
from mcc_core.site.addresses import COMPARISON, INDEX, VERIFICATION, term_source
from mcc_core.site.chosen_metrics import ChosenMetrics, read_chosen_metrics
from mcc_core.site.entry_links import LinkTargets
from mcc_core.site.options import (
    DEFAULT_FOLDER,
    Options,
    bibliography_paths,
    entries_folder,
    option_place,
    translations_folder,
)


class ProblemsError(PluginError):
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = sorted(set(problems))
        count = f"{len(self.problems)} problem{'s' * (len(self.problems) > 1)}"
        # MkDocs shows no message twice, so without the time `serve` would hide a repeated fault.
        heading = f"[{time.strftime('%H:%M:%S')}] The glossary has {count}:"
        super().__init__("\n".join([heading, *map(str, self.problems)]))


@dataclass(frozen=True)
class Witness:
    """What a hook found when one of an entry's `implementations` was run."""

    verdict: str
    code: str
    remark: str = ""


@dataclass(repr=False)  # It would print the whole site.
class Audit:
    """What the checks found. Hooks may read it in `on_pre_build`, and add to `problems`."""

    glossary: Glossary
    reviewer: Reviewer
    problems: list[Problem]
    bibliography: Bibliography = field(default_factory=Bibliography)
    chosen: ChosenMetrics = field(default_factory=ChosenMetrics)
    guidance: dict[str, Guidance] = field(default_factory=dict)
    """By symbol."""
    undefined_when: dict[str, list[list[str]]] = field(default_factory=dict)
    """By symbol."""
    plots: dict[str, Plot] = field(default_factory=dict)
    """By slug."""
    articles: list[Article] = field(default_factory=list)
    pages: dict[str, Passage] = field(default_factory=dict)
    """The site's own pages, by source path."""
    reviews: dict[str, Review] = field(default_factory=dict)
    """Of pages and entries alike, by source path."""
    notes: list[str] = field(default_factory=list)
    """Paragraphs of plain text from hooks, for the verification page."""
    witnesses: dict[tuple[str, str], Witness] = field(default_factory=dict)
    """From hooks, by slug and library."""

    @property
    def examples(self) -> list[Example]:
        return [example for review in self.reviews.values() for example in review.examples]

    @cached_property
    def samples(self) -> Samples:
        """Ask once every page has been reviewed."""
        matrices = (example.dataset.matrix for example in self.examples)
        return Samples(self.glossary.book, filter(None, matrices))

    @property
    def generated_pages(self) -> list[str]:
        pages = [INDEX]
        if self.glossary.book.formulas or any(r.claims for r in self.reviews.values()):
            pages.append(VERIFICATION)
        return [*pages, COMPARISON] if applicable(self.glossary.book, classes=2) else pages


def start_audit(
    config: MkDocsConfig, options: Options, serving: bool
) -> tuple[Audit, Callable[[], None]]:
    """The audit, and a function that completes it with the trials of the formulas."""
    files = get_files(config)
    other_sources = in_background(partial(_read_other_sources, config, options, files, serving))
    glossary = load_glossary(entries_folder(config, options), may_fork=True)
    # Or each core would load them for itself.
    load_libraries(tree.text for each in glossary.book.formulas.values() for tree in each.trees)
    audit = Audit(glossary, Reviewer(glossary), list(glossary.problems))
    audit.bibliography, audit.pages, problems = other_sources()
    audit.problems += [*problems, *audit.reviewer.review_bibliography(audit.bibliography)]
    audit.articles = [render_article(entry, audit.bibliography) for entry in glossary.entries]
    _review(audit)
    _read_guidance(audit)
    finish = _start_trials(audit)
    for article in audit.articles:
        audit.problems += [*article.problems, *article.unfilled(options.require)]
    tables = {symbol: each.set_to for symbol, each in audit.guidance.items() if each.set_to}
    audit.plots, unplottable = read_plots(glossary, tables)
    audit.problems += unplottable
    audit.problems += _link_problems(audit, files)
    audit.problems += _clashes(audit, files)
    audit.problems += _option_problems(config, options, files)
    audit.chosen, unsuitable = read_chosen_metrics(config, options, glossary, audit.guidance)
    audit.problems += unsuitable
    return audit, finish


def _read_other_sources(
    config: MkDocsConfig, options: Options, files: Files, serving: bool
) -> tuple[Bibliography, dict[str, Passage], list[Problem]]:
    """The bibliography and the site's own pages, which need no entry."""
    from mcc_core.site.page_reader import PageReader  # Here it loads on the other core.

    paths = bibliography_paths(config, options).values()
    bibliography = load_bibliography(filter(Path.exists, paths))
    reader, pages, problems = PageReader(config), {}, list(bibliography.problems)
    for file in files:
        shown = file.inclusion.is_in_serve() if serving else file.inclusion.is_included()
        if not (shown and file.is_documentation_page() and file.abs_src_path):
            continue
        references = References(bibliography)
        try:
            pages[file.src_uri] = references.in_prose(reader.read(Path(file.abs_src_path)))
        except UnreadableError as error:
            problems.append(error.problem)
        problems += references.problems
    return bibliography, pages, problems


def _review(audit: Audit) -> None:
    def reviewed(text: Passage | Article) -> tuple[Review, dict[KeyPath, Passage] | None]:
        if isinstance(text, Passage):  # It gets its marks later, from its final HTML.
            return audit.reviewer.review_page(text), None
        review = audit.reviewer.review_article(text)
        # Marks name the very elements that were read, so a copy must send those back too.
        return review, text.passages if review.marks else None

    sources = [*audit.pages, *(term_source(article.entry.slug) for article in audit.articles)]
    texts: list[Passage | Article] = [*audit.pages.values(), *audit.articles]
    found = map_on_cores(reviewed, texts, least=10)
    for source, text, (review, passages) in zip(sources, texts, found, strict=True):
        audit.reviews[source] = review
        audit.problems += review.problems
        if passages and isinstance(text, Article):
            text.passages = passages


def _read_guidance(audit: Audit) -> None:
    glossary = audit.glossary
    for entry in glossary.entries:
        guidance, problems = read_guidance(entry, glossary.book, glossary.broken_symbols)
        audit.problems += problems
        if entry.symbol:
            audit.guidance[entry.symbol] = guidance


def _start_trials(audit: Audit) -> Callable[[], None]:
    book, samples = audit.glossary.book, audit.samples
    entries = [entry for entry in audit.glossary.entries if entry.symbol in book.formulas]

    def trial_of(entry: Entry) -> Trial:
        examples = audit.reviews[term_source(entry.slug)].examples
        trial = try_formula(entry, book, samples, (example.dataset for example in examples))
        guidance = audit.guidance[entry.symbol or ""]
        trial.problems.extend(check_guidance(entry, guidance, book, samples))
        return trial

    trials = start_on_cores(trial_of, entries, least=10)

    def finish() -> None:
        for entry, trial in zip(entries, trials(), strict=True):
            audit.problems += trial.problems
            audit.undefined_when[entry.symbol or ""] = trial.undefined_when

    return finish


def link_targets(audit: Audit, files: Files) -> LinkTargets:
    paths = {file.src_uri for file in files if file.inclusion.is_included()}
    return LinkTargets(audit.glossary.slugs, {*paths, *audit.generated_pages})


def _link_problems(audit: Audit, files: Files) -> Iterator[Problem]:
    of_site = link_targets(audit, files)
    for article in audit.articles:
        targets = of_site.from_within(article)
        for passage in article.passages.values():
            yield from targets.check(passage)


def _clashes(audit: Audit, files: Files) -> Iterator[Problem]:
    generated = {*audit.generated_pages, *map(term_source, audit.glossary.slugs)}
    for file in files.documentation_pages():
        address = posixpath.dirname(file.src_uri) if file.name == "index" else file.src_uri[:-3]
        if {f"{address}.md", f"{address}/index.md"} & generated and file.abs_src_path:
            fault = Fault("the glossary generates a page at this address", "rename this page")
            yield Problem(Place(os.path.relpath(file.abs_src_path)), *fault)


def _option_problems(config: MkDocsConfig, options: Options, files: Files) -> Iterator[Problem]:
    faults = {
        name: Fault(f"`{name}` names no page", "type a path from the docs folder")
        for name in ("contributing", "calculator_examples")
        if options[name] and not files.get_file_from_path(options[name])
    }
    if options.entries != DEFAULT_FOLDER and not entries_folder(config, options).is_dir():
        faults["entries"] = Fault(
            f"there is no folder `{options.entries}`", "create it or correct the path"
        )
    if (folder := translations_folder(config, options)) and not folder.is_dir():
        faults["translations"] = Fault(
            f"there is no folder `{options.translations}`", "correct the path"
        )
    for name, path in bibliography_paths(config, options).items():
        if not path.exists():
            faults["bibliography"] = Fault(f"there is no `{name}`", "create it or correct the path")
    for name, fault in faults.items():
        yield Problem(option_place(config, f"{name}:"), *fault)
