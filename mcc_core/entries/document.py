"""An entry file as plain data in which every value has a position."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from stat import S_ISREG
from typing import Any

from mcc_core.entries.events import MAX_DEPTH, TOO_DEEP, Event, json_events, yaml_events
from mcc_core.entries.problem import Place, Problem, UnreadableError
from mcc_core.entries.source import Excerpt, Source
from mcc_core.faults import Fault

MAX_BYTES = 1_000_000
MAX_VALUES = 20_000

_PROSE_FIELDS = {"definition", "note", "text", "title", "advantages", "limitations"}

KeyPath = tuple[str | int, ...]


class Unquoted(str):
    """A scalar without quotes: the schema decides whether `null` or `010` is text."""

    __slots__ = ()


@dataclass
class Document:
    source: Source
    data: Any = None
    problems: list[Problem] = field(default_factory=list)
    spans: dict[KeyPath, tuple[int, int]] = field(default_factory=dict)
    key_spans: dict[KeyPath, tuple[int, int]] = field(default_factory=dict)

    def excerpt(self, *path: str | int) -> Excerpt:
        """The source of the value at `path`, or else of the nearest value around it."""
        while path and path not in self.spans:
            path = path[:-1]
        return Excerpt(self.source, *self.spans.get(path, (0, 0)))

    def wrap(self, path: KeyPath) -> None:
        """Make the value at `path` the first item of a list."""
        for positions in self.spans, self.key_spans:
            inside = {key: at for key, at in positions.items() if key[: len(path)] == path}
            positions.update({(*path, 0, *key[len(path) :]): at for key, at in inside.items()})

    def place(self, *path: str | int) -> Place:
        return self.excerpt(*path).place()

    def key_place(self, *path: str | int) -> Place:
        span = self.key_spans.get(path)
        return self.source.place(span[0]) if span else self.place(*path)


def read_document(file: Path) -> Document:
    status = file.lstat()
    if not S_ISREG(status.st_mode):
        fault = Fault("an entry cannot be a link to another file", "put the entry itself here")
        raise UnreadableError(Place(str(file)), *fault)
    if status.st_size > MAX_BYTES:
        fault = Fault("the file is larger than the limit of 1 MB", "shorten or split the entry")
        raise UnreadableError(Place(str(file)), *fault)
    source = Source.read(file)
    events = json_events(source) if file.suffix.lower() == ".json" else yaml_events(source)
    try:
        return _Builder(Document(source), events).build()
    except UnreadableError as error:
        error.text = source.text
        raise


@dataclass
class _Builder:
    document: Document
    events: Iterator[Event]
    anchors: dict[str, tuple[Any, int, int]] = field(default_factory=dict)
    values: int = 0
    characters: int = 0

    def build(self) -> Document:
        if first := next(self.events, None):
            self.document.data = self._value(first, ())
        for kind, text, start, *_ in self.events:
            if kind != "plain" or text:
                raise self._refusal(start, "a second entry starts here", "give it its own file")
        return self.document

    def _value(self, event: Event, path: KeyPath) -> Any:
        kind, text, start, end, anchor = event
        if len(path) > MAX_DEPTH:
            raise self._refusal(start, *TOO_DEEP)
        self.document.spans[path] = start, end
        if kind == "alias":
            return self._alias(anchor or "", start)
        values, characters = self.values, self.characters
        self._spend(1, len(text), start)
        value: Any
        if kind == "mapping":
            value = self._mapping(path)
        elif kind == "list":
            value = [self._value(item, (*path, i)) for i, item in enumerate(self._until_end())]
        elif kind == "plain":
            value = Unquoted(text)
            self._refuse_cut_text(text, end, path)
        else:
            value = text
        if anchor:
            self.anchors[anchor] = value, self.values - values, self.characters - characters
        return value

    def _mapping(self, path: KeyPath) -> dict[str, Any]:
        mapping = {}
        for kind, key, start, end, _ in self._until_end():
            if kind not in ("plain", "quoted"):
                raise self._refusal(start, "a key must be plain text", "put this in quotes")
            if key in mapping:
                first = self.document.key_place(*path, key).line
                place = self.document.source.place(start)
                fault = Fault(
                    f"`{key}` is given twice, on line {first} and line {place.line}", "keep one"
                )
                self.document.problems.append(Problem(place, *fault))
            self.document.key_spans[(*path, key)] = start, end
            mapping[key] = self._value(next(self.events), (*path, key))
        return mapping

    def _until_end(self) -> Iterator[Event]:
        while (event := next(self.events))[0] != "end":
            yield event

    def _alias(self, anchor: str, start: int) -> Any:
        if anchor not in self.anchors:
            raise self._refusal(
                start, f"YAML reads `*{anchor}` as an alias", "put the text in quotes"
            )
        value, values, characters = self.anchors[anchor]
        self._spend(values, characters, start)
        return value

    def _refuse_cut_text(self, text: str, end: int, path: KeyPath) -> None:
        """In `the #1 cause`, YAML would silently drop everything after `the`."""
        after = self.document.source.text[end : end + 3]
        in_sentence = not _PROSE_FIELDS.isdisjoint(path[-2:]) and not text.endswith((".", "?", "!"))
        if text and after.startswith(" #") and (after[2:].strip() or in_sentence):
            fault = Fault("YAML reads ` #` as the start of a comment", "put the text in quotes")
            self.document.problems.append(Problem(self.document.source.place(end + 1), *fault))

    def _spend(self, values: int, characters: int, start: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_BYTES:
            limit = f"{MAX_VALUES:,} values or 1 MB of text"
            raise self._refusal(start, f"the entry expands past the limit of {limit}", "shorten it")

    def _refusal(self, offset: int, message: str, advice: str) -> UnreadableError:
        return UnreadableError(self.document.source.place(offset), message, advice)
