"""Where an entry departs from the schema, in words that say what to type."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from mcc_core.entries.document import Document, KeyPath
from mcc_core.entries.problem import Problem
from mcc_core.faults import Fault
from mcc_core.formulas.spelling import did_you_mean, near_miss

_KINDS = {
    "string": "text (in quotes, if it holds `: ` or starts with a bracket)",
    "array": "a list, such as [a, b]",
    "object": "a set of `key: value` lines",
    "number": "a number, or null",
    "boolean": "true or false",
}


def report_faults(
    data: dict[str, Any], validator: Draft202012Validator, document: Document
) -> set[object]:
    """Adds to the document's problems, and returns the names of the faulty fields."""
    errors = list(validator.iter_errors(data))
    for error in errors:
        document.problems.extend(_explain(error, document))
    return {error.absolute_path[0] for error in errors if error.absolute_path}


def _explain(error: ValidationError, document: Document) -> Iterator[Problem]:
    path = tuple(error.absolute_path)
    schema: Any = error.schema
    value: Any = error.instance
    name = next((key for key in reversed(path) if isinstance(key, str)), "entry")
    if error.validator in ("additionalProperties", "required"):
        yield from _wrong_keys(value, schema, path, document)
        return
    if value in (None, ""):
        fault = Fault(f"`{name}` has an empty value", "fill it in")
    elif error.validator == "type":
        kind = _KINDS["string" if "string" in schema["type"] else schema["type"][0]]
        fault = Fault(f"`{name}` has the wrong kind of value", f"type {kind}")
    elif error.validator == "maxLength":
        fault = Fault(
            f"`{name}` is past the limit of {error.validator_value} characters", "shorten it"
        )
    else:
        fault = Fault(f"`{name}` needs two ends", "type [low, high], with null for an open end")
    yield Problem(document.place(*path), *fault)


def _wrong_keys(
    value: dict[str, Any], schema: dict[str, Any], path: KeyPath, document: Document
) -> Iterator[Problem]:
    fields = [name for name in schema["properties"] if name != "$schema"]
    unknown = [key for key in value if key not in schema["properties"]]
    misspelt = {near_miss(key, fields) for key in unknown}
    if "string" in schema["type"] and len(value) == 1 and misspelt == {None}:
        fault = Fault(f"`{unknown[0]}` is not a field", "put text that holds `: ` in quotes")
        yield Problem(document.key_place(*path, unknown[0]), *fault)
        return
    for key in unknown:
        hint = did_you_mean(key, fields, f"use one of {', '.join(fields)}")
        yield Problem(document.key_place(*path, key), f"`{key}` is not a field", hint)
    for key in schema.get("required", ()):
        if key not in value and key not in misspelt:
            yield Problem(document.place(*path), f"`{key}` is missing", f"add a line `{key}: ...`")
