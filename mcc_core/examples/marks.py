"""Showing in a passage's HTML what was checked. Only a claim that has values gets a mark."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from html import escape, unescape

from mcc_core.book.book import Book
from mcc_core.data.dataset import Dataset
from mcc_core.entries.markup import Changes, Element, Node, descendants, verbatim
from mcc_core.examples.chains import UNDEFINED
from mcc_core.examples.model import Claim, Example, Mark
from mcc_core.examples.typeset import Typesetter
from mcc_core.formulas.arithmetic import Undefined, Value, equal
from mcc_core.formulas.display import brief
from mcc_core.messages import gettext

_MOST_CLASSES_SHOWN = 5
_SHORT_CLAIM = 24


def marked(marks: Sequence[Mark], roots: Iterable[Element], marker: "Marker") -> Changes:
    if not marks:
        return {}
    # HTML allows no link inside these, so a mark there has none.
    links = (e for root in roots for e in descendants(root) if e.tag in ("a", "summary", "label"))
    inside = {element for link in links for element in descendants(link)}
    unlinked = Marker(marker.book)
    return {m.element: (unlinked if m.element in inside else marker).marked_up(m) for m in marks}


@dataclass(frozen=True)
class Marker:
    book: Book
    address: Callable[[Claim], str | None] = lambda _: None
    """Where a reader can open a claim's inputs."""

    def marked_up(self, mark: Mark) -> Element:
        element, claims = mark.element, mark.claims
        if not all(claim.values for claim in claims):
            return element
        if mark.shown is not None and element.tag == "code":
            if claims:
                return verbatim(self._checked(_with_minus(mark.shown), claims[0]))
            return verbatim(f'<span class="vg-given">{escape(mark.shown)}</span>')
        if mark.shown is not None:
            number = self._checked(mark.shown, claims[0])
            whole = replace(element, children=[verbatim(number)])
            return _with_text_replaced(element, mark.shown, number) or whole
        if claims:
            data = [f"<code>{escape(', '.join(map(str, mark.data)))}</code>"] if mark.data else []
            return verbatim(", ".join([*data, *map(self.claim, claims)]))
        return replace(element, opening=f'<div class="vg-matrix"></div>{element.opening}')

    def claim(self, claim: Claim) -> str:
        typesetter, pieces = Typesetter(self.book, claim, partial(self._operand, claim)), []
        for index, member in enumerate(claim.chain.members):
            if index in claim.trees:
                shown = typesetter.html(index)
            elif member == UNDEFINED:
                shown = self._checked(gettext("undefined"), claim)
            elif index in claim.chain.answers:
                shown = self._checked(_with_minus(member), claim)
            else:
                shown = escape(_with_minus(member))
            if index:  # A line may break before a relation, but not in a short claim.
                gap = " " if len(str(claim.chain)) > _SHORT_CLAIM else "&#160;"
                pieces.append(f"{gap}{self._relation(claim, index)}&#160;")
            pieces.append(shown)
        return f'<span class="vg-claim">{"".join(pieces)}</span>'

    def _relation(self, claim: Claim, right: int) -> str:
        relation, (a, b) = claim.chain.relations[right - 1], claim.values[right - 1 : right + 1]
        if claim.chain.compares:
            return self._checked(relation, claim)
        return relation if isinstance(a, Undefined) or equal(a, b) else "≈"

    def _operand(self, claim: Claim, text: str) -> str:
        """Marks a number that another claim checked. A screen reader would miss a link here."""
        source = claim.rounded_from.get(text)
        return Marker(self.book)._checked(text, source) if source else escape(text)

    def _checked(self, text: str, claim: Claim) -> str:
        attributes = f'class="vg-checked" data-definition="{escape(provenance(claim, self.book))}"'
        if address := self.address(claim):
            return f'<a {attributes} href="{escape(address)}">{escape(text)}</a>'
        return f"<span {attributes}>{escape(text)}</span>"


def provenance(claim: Claim, book: Book) -> str:
    """What the build found, and from what."""
    chain = claim.chain
    if chain.compares:
        found = str(replace(chain, members=tuple(map(_detail, claim.values))))
    else:
        first = min(claim.trees, default=None)
        subject = (
            chain.members[0] if first is None else unescape(Typesetter(book, claim).text(first))
        )
        found = gettext("{subject} is {value}", subject=subject, value=_detail(claim.true_value))
    lines = [gettext("Recomputed by the build: {found}", found=found)]
    for example in dict.fromkeys(claim.sources.values()):
        if data := inputs_of(example, book):
            source = f"{example.name}: {data}" if example.name else data
            lines.append(gettext("From {data}", data=source))
    if claim.inputs:
        inputs = Dataset(inputs=claim.inputs).written(book.percentages)
        lines.append(gettext("With {inputs}", inputs=inputs))
    return "\n".join(lines)


def inputs_of(example: Example, book: Book) -> str:
    data = example.dataset
    if data.matrix and data.classes > _MOST_CLASSES_SHOWN:
        table = gettext(
            "a table of {classes} classes and {cases} cases",
            classes=data.classes,
            cases=brief(data.matrix.total),
        )
        inputs = Dataset(inputs=data.inputs).written(book.percentages)
        return ", ".join(filter(None, [table, inputs]))
    text = data.written(book.percentages)
    if data.multiclass:
        return gettext(
            "{data} (a row for each of {names})", data=text, names=", ".join(data.labels)
        )
    named = data.matrix and data.labels[0].lower() != "positive"
    if named:
        return gettext("{data} (“{name}” is positive)", data=text, name=data.labels[0])
    return text


def _with_minus(number: str) -> str:
    return f"−{number[1:]}" if number[0] in "-–" else number


def _detail(value: Value) -> str:
    if isinstance(value, Undefined):
        return gettext("undefined") + f" ({value})"
    return brief(value, 8)


def _with_text_replaced(element: Element, text: str, markup: str) -> Element | None:
    """A copy with the markup where the text first stands, so that a cell keeps its emphasis."""
    for index, child in enumerate(element.children):
        new: list[Node] = []
        if isinstance(child, str) and text in (plain := unescape(child)):
            before, _, after = plain.partition(text)
            new = [escape(before), verbatim(markup), escape(after)]
        elif isinstance(child, Element) and child.tag != "a":
            new = list(filter(None, [_with_text_replaced(child, text, markup)]))
        if new:
            children = [*element.children[:index], *new, *element.children[index + 1 :]]
            return replace(element, children=children)
    return None
