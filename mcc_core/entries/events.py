"""YAML and JSON as one stream of events with offsets, and with scalars exactly as typed."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal

import yaml

from mcc_core.entries.problem import UnreadableError
from mcc_core.entries.source import Source
from mcc_core.faults import Fault

MAX_DEPTH = 20
TOO_DEEP = Fault(f"nested past the limit of {MAX_DEPTH} levels", "flatten it")

Kind = Literal["mapping", "list", "end", "quoted", "plain", "alias"]
Event = tuple[Kind, str, int, int, str | None]
"""The kind, the scalar's text, its start and end, and the YAML anchor that it sets or uses."""

_YAML_KINDS: dict[type, Kind] = {
    yaml.MappingStartEvent: "mapping",
    yaml.SequenceStartEvent: "list",
    yaml.MappingEndEvent: "end",
    yaml.SequenceEndEvent: "end",
    yaml.AliasEvent: "alias",
    yaml.ScalarEvent: "plain",
}
_JSON_KINDS: dict[str, Kind] = {"{": "mapping", "[": "list", "}": "end", "]": "end"}
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]"]+')
_QUOTE_IT = "put text that holds `: ` or starts with a symbol in quotes, or under `|`"


def yaml_events(source: Source) -> Iterator[Event]:
    try:
        event: Any
        for event in yaml.parse(source.text, yaml.CBaseLoader):
            if kind := _YAML_KINDS.get(type(event)):
                start, end = event.start_mark.index, event.end_mark.index
                if getattr(event, "tag", None):
                    fault = Fault(f"YAML reads `{event.tag}` as a tag", "put the text in quotes")
                    raise UnreadableError(source.place(start), *fault)
                text, anchor = getattr(event, "value", ""), getattr(event, "anchor", None)
                yield "quoted" if getattr(event, "style", "") else kind, text, start, end, anchor
    except yaml.MarkedYAMLError as error:
        offset = error.problem_mark.index if error.problem_mark else 0
        place = source.place(offset)
        if "nesting depth" in str(error.problem):  # The parser looks ahead, so it can be first.
            raise UnreadableError(place, *TOO_DEEP) from None
        hint = f"check the indentation, and {_QUOTE_IT}"
        if "\t" in place.source_line:
            hint = "indent with spaces, not tabs"
        elif "\u00a0" in source.text[:offset]:
            hint = (
                f"replace any no-break space after a colon or in the indentation, and {_QUOTE_IT}"
            )
        raise UnreadableError(place, f"not valid YAML: {error.problem}", hint) from None
    except yaml.reader.ReaderError as error:
        offset = len(source.text.encode()[: error.position].decode(errors="ignore"))
        fault = Fault("the file holds a control character", "remove it, and save the file as UTF-8")
        raise UnreadableError(source.place(offset), *fault) from None


def json_events(source: Source) -> Iterator[Event]:
    try:
        json.loads(source.text, parse_int=str)
    except json.JSONDecodeError as error:
        fault = Fault(f"not valid JSON: {error.msg}", "check the commas and double quotes here")
        raise UnreadableError(source.place(error.pos), *fault) from None
    except RecursionError:
        pass  # The events below run into our own limit, which has a place and a message.
    for token in _JSON_TOKEN.finditer(source.text):
        if not token[0].startswith('"'):
            text = "" if token[0] == "null" else token[0]
            yield _JSON_KINDS.get(text, "plain"), text, *token.span(), None
        elif re.search("[\ud800-\udfff\0]", text := json.loads(token[0])):
            fault = Fault("this text holds an escape that is no character", "remove it")
            raise UnreadableError(source.place(token.start()), *fault)
        else:
            yield "quoted", text, *token.span(), None
