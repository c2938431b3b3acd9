"""Finding and judging everything on one page."""

import re
from collections.abc import Iterator, Sequence
from string import digits

from mcc_core.book.book import Book
from mcc_core.book.calculator import Calculator
from mcc_core.book.formula import Formula
from mcc_core.engine.words import positive_by_name
from mcc_core.entries.article import Article
from mcc_core.entries.bibliography import Bibliography
from mcc_core.entries.document import KeyPath
from mcc_core.entries.entry import Entry
from mcc_core.entries.load import Glossary
from mcc_core.entries.problem import Problem
from mcc_core.entries.source import Passage
from mcc_core.examples.chains import UNDEFINED
from mcc_core.examples.find import Finder
from mcc_core.examples.judge import first_fault, too_precise
from mcc_core.examples.model import Claim, Example, Review
from mcc_core.examples.numbers import read_number
from mcc_core.examples.page_scope import PageScope, step_names
from mcc_core.examples.regions import Heading
from mcc_core.examples.spans import PageNames, example_names
from mcc_core.examples.steps import Steps
from mcc_core.examples.unchecked_numbers import unchecked_numbers
from mcc_core.examples.vocabulary import Vocabulary
from mcc_core.faults import Fault
from mcc_core.formulas.arithmetic import Undefined, Value
from mcc_core.formulas.tree import FormulaError, Name

_ONE_SYMBOL = re.compile(r"(?:\w+\.)?(?P<symbol>\w+)(?: ?\(.*\))?")


class Reviewer:
    def __init__(self, glossary: Glossary) -> None:
        self.calculator = Calculator(glossary.book)
        self.vocabulary = Vocabulary(glossary)

    def review_page(self, passage: Passage) -> Review:
        return self._review([(passage, None)], None)

    def review_article(self, article: Article) -> Review:
        entry = article.entry
        formula = self.calculator.book.formulas.get(entry.symbol or "")
        passages = [(passage, _heading(entry, path)) for path, passage in article.passages.items()]
        review = self._review(passages, formula)
        review.problems += _in_plain_fields(entry, self.vocabulary)
        if formula and not review.problems:
            review.problems += _without_answer(entry, formula.symbol, review, self.calculator.book)
        return review

    def review_bibliography(self, bibliography: Bibliography) -> Iterator[Problem]:
        for work in bibliography.works.values():
            for text in filter(_is_equation, (work.title, work.venue or "", work.note or "")):
                for unchecked in unchecked_numbers(text, self.vocabulary, in_example=False):
                    yield Problem(bibliography.places[work.id], *unchecked.fault)

    def _review(
        self, passages: Sequence[tuple[Passage, Heading | None]], formula: Formula | None
    ) -> Review:
        review = Review()
        passages = [pair for pair in passages if _has_more_than_words(pair[0].html)]
        roots = (passage.root for passage, _ in passages if ":" in passage.html)
        names = PageNames(
            self.vocabulary, step_names(formula), example_names(roots, self.vocabulary)
        )
        for passage, heading in passages:
            Finder(passage, review, names, heading).run()
        if review.examples or review.claims:
            review.problems += _names_used_twice(review.examples)
            self._judge_all(
                review, PageScope(self.calculator, self.vocabulary, review.examples, formula)
            )
        return review

    def _judge_all(self, review: Review, scope: PageScope) -> None:
        used: set[Example | None] = set()
        for claim in review.claims:
            if fault := self._judge(claim, scope):
                review.problems.append(Problem(claim.place, *fault))
            for example in dict.fromkeys(claim.sources.values()):
                example.claims.append(claim)
            if not claim.values:  # Its example "has no claims" only because this one failed.
                used |= {claim.context.example, *(e for e in review.examples if e.name)}
        review.problems += _faulty_steps(review.claims, scope)
        used |= {base for base, _ in scope.variants}
        for example in review.examples:
            if example.needs_claims and not example.claims and example not in used:
                fault = Fault(
                    "this example has no claims", "state a result after it, as in `N = ...`"
                )
                review.problems.append(Problem(example.place, *fault))
        review.examples = [e for e in [*review.examples, *scope.variants.values()] if e.claims]
        if scope.variants:
            review.examples.sort(key=lambda example: example.place)
        for number, example in enumerate(review.examples, 1):
            example.number = number

    def _judge(self, claim: Claim, scope: PageScope) -> Fault | None:
        chain = claim.chain
        if self.vocabulary.names_a_broken_formula(claim.symbolic):
            return None  # The claim stays without values.
        values: list[Value] = []
        try:
            chain.refuse_unreadable()
            for index, member in enumerate(chain.members):
                if member == UNDEFINED:
                    values.append(Undefined("it is typed so"))
                elif number := read_number(member):
                    values.append(number.value)
                else:
                    claim.trees[index] = scope.tree(member, claim.context.data)
                    values.append(scope.value(claim.trees[index], claim))
            datasets = [claim.context.data, *(each.dataset for each in claim.sources.values())]
            has_inputs = any(map(scope.has_inputs, claim.trees.values()))
            of_matrix = any(data.matrix for data in datasets) and not has_inputs
            chain.refuse_doubtful_numerals(of_matrix)
        except FormulaError as error:
            return error.fault
        if (fault := too_precise(chain)) and any(map(scope.is_approximate, claim.trees.values())):
            return fault
        if fault := first_fault(chain, values, _data_of(claim)):
            return Fault(fault.message, fault.advice + _note_on_positive_class(claim))
        claim.values = tuple(values)
        return None


def _has_more_than_words(markup: str) -> bool:
    """False of plain paragraphs without a digit, which are common and can be skipped."""
    other_tags = markup.count("<") - markup.count("<p>") - markup.count("</p>")
    return other_tags > 0 or any(digit in markup for digit in digits)


def _heading(entry: Entry, path: KeyPath) -> Heading | None:
    match path:
        case ("examples", int(index)):
            title = entry.listed("examples")[index].get("title")
            return Heading(title or "", f"example-{index + 1}")
    return None


def _names_used_twice(examples: Sequence[Example]) -> Iterator[Problem]:
    named: dict[str, Example] = {}
    for example in examples:
        name = example.name if example.needs_claims else None
        if name and (first := named.setdefault(name, example)) is not example:
            yield Problem(
                example.place, f"the name `{name}` is also used at {first.place}", "change one"
            )


def _faulty_steps(claims: Sequence[Claim], scope: PageScope) -> Iterator[Problem]:
    held = [claim for claim in claims if claim.values and claim.chain.answers]
    if chains := [claim for claim in held if len(claim.values) > 2]:
        steps = Steps(held, lambda text, c: scope.value(scope.tree(text, c.context.data), c))
        for claim in chains:
            if fault := steps.fault(claim):
                yield Problem(claim.place, *fault)


def _data_of(claim: Claim) -> str:
    datasets = [example.dataset for example in claim.sources.values()]
    if any(data.matrix for data in datasets):
        return "the counts"
    if any(data.rows for data in datasets):
        return "the rows"
    return "the inputs" if datasets or claim.inputs else "the arithmetic"


def _note_on_positive_class(claim: Claim) -> str:
    """Where the names chose the positive class, the author may have meant the other one."""
    labels = claim.context.data.labels
    if len(labels) == 2 and labels[0] != "positive" and positive_by_name(labels) is not None:
        return f" (`{labels[0]}` is positive, unless the other is typed `{labels[1]} (positive)`)"
    return ""


def _is_equation(text: str) -> bool:
    """The title of a source cannot be reworded, so only an outright equation is refused there."""
    return "=" in text or "≈" in text


def _in_plain_fields(entry: Entry, vocabulary: Vocabulary) -> Iterator[Problem]:
    for path, text in entry.plain_texts():
        if path[0] != "citations" or _is_equation(text):
            for unchecked in unchecked_numbers(text, vocabulary, in_example=False):
                yield Problem(
                    entry.document.excerpt(*path).place(unchecked.number), *unchecked.fault
                )


def _without_answer(entry: Entry, symbol: str, review: Review, book: Book) -> Iterator[Problem]:
    # An expression that is already multiplied by 100 would otherwise be shown as 3750%.
    sign = "%" if book.formulas[symbol].unit == "%" else ""
    members = (
        member
        for claim in review.claims
        if any(answer.text.endswith(sign) for answer in claim.chain.answers.values())
        for member in claim.symbolic
    )
    stated = {found["symbol"] for found in map(_ONE_SYMBOL.fullmatch, members) if found}
    if not (symbol in stated or entry.is_faulty("examples")):
        needs = book.needs(Name(symbol))
        data = {
            "matrix": ["`TP = 4, FN = 1, FP = 2, TN = 9`"],
            "rows": ["a table headed " + " and ".join(f"`{name}`" for name in needs.columns)],
            "inputs": [],
        }[book.kind(symbol)]
        if needs.inputs:
            data.append("`" + ", ".join(f"{name} = ..." for name in needs.inputs) + "`")
        sample = ", then ".join([*data, f"`{symbol} ≈ ...{sign}`"])
        lack = "the formula has no worked example" + " whose answer is a percentage" * bool(sign)
        fault = Fault(lack, f"under `examples`, type {sample}")
        yield Problem(entry.document.key_place("formula"), *fault)
