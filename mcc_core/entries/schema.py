"""The shape of an entry: reading typed values as the schema means them, then validating."""

import json
import re
from decimal import Decimal
from pathlib import Path
from typing import Any
from unicodedata import normalize

from jsonschema import Draft202012Validator

from mcc_core.entries.dates import iso_date
from mcc_core.entries.document import Document, KeyPath, Unquoted
from mcc_core.entries.problem import Problem
from mcc_core.entries.schema_errors import report_faults
from mcc_core.faults import Fault, FaultError
from mcc_core.formulas.numerals import doubtful_numeral
from mcc_core.formulas.parse import DECIMAL

SCHEMA_FILE = Path(__file__).with_name("entry.schema.json")
SCHEMA: dict[str, Any] = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))
FIELDS = tuple(name for name in SCHEMA["properties"] if name != "$schema")

_VALIDATOR = Draft202012Validator(SCHEMA)
_NULLS = ("", "~", "null", "Null", "NULL")
# "null" is a fine name.
_NAME_FIELDS = {
    (name,)
    for name in (
        "term",
        "slug",
        "aliases",
        "tags",
        "related",
        "supersedes",
        "supersededBy",
        "autolink_except",
    )
}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def conform(document: Document) -> dict[str, Any]:
    """The entry's valid fields. What is wrong with the others is added to its problems."""
    data = _interpret(document.data, SCHEMA, (), document)
    if not isinstance(data, dict):
        fault = Fault(
            "this is not an entry", "start with the lines `term: ...` and `definition: ...`"
        )
        document.problems.append(Problem(document.place(), *fault))
        return {}
    faulty, known = report_faults(data, _VALIDATOR, document), SCHEMA["properties"]
    return {key: value for key, value in data.items() if key in known and key not in faulty}


def _interpret(value: Any, schema: dict[str, Any], path: KeyPath, document: Document) -> Any:
    if "$ref" in schema:
        schema = SCHEMA["$defs"][schema["$ref"].rpartition("/")[2]]
    types = schema["type"]
    nulls = ("",) if path[:1] in _NAME_FIELDS and (len(path) > 1 or types[0] != "array") else _NULLS
    if type(value) is Unquoted and value in nulls:
        return None
    if types[0] == "array" and not (isinstance(value, dict) and "additionalProperties" in schema):
        if not isinstance(value, list):
            is_name = path[:1] in _NAME_FIELDS or path[-1] in ("inputs", "columns")
            if is_name and type(value) is Unquoted and "," in value:
                fault = Fault(
                    "this could be one name or several", f"type [{value}], or put it in quotes"
                )
                document.problems.append(Problem(document.place(*path), *fault))
                return []
            value = [value]
            document.wrap(path)
        return [_interpret(v, schema["items"], (*path, i), document) for i, v in enumerate(value)]
    if isinstance(value, dict):
        fields, other = schema.get("properties", {}), schema.get("additionalProperties")
        return {
            key: _interpret(item, inner, (*path, key), document)
            if (inner := fields.get(key, other))
            else item
            for key, item in value.items()
        }
    if not isinstance(value, str):
        return value
    # In JSON a number has one reading, so an exported entry stays valid.
    is_typed_number = types[0] == "number" and not document.source.path.lower().endswith(".json")
    try:
        if is_typed_number and (doubt := doubtful_numeral(value, path[:2] == ("formula", "range"))):
            raise FaultError(*doubt)
        return _scalar(normalize("NFC", value.strip()), schema)
    except FaultError as error:
        document.problems.append(Problem(document.place(*path), *error.fault))
        return None


def _scalar(text: str, schema: dict[str, Any]) -> Any:
    if schema.get("format") == "date":
        return iso_date(text)
    if schema["type"][0] == "boolean":
        return _BOOLEANS.get(text.lower(), text)
    if schema["type"][0] == "number" and re.fullmatch(f"[+−-]?{DECIMAL} ?%?", text):
        number = float(Decimal(text.replace("−", "-").rstrip(" %")).scaleb(-2 * ("%" in text)))
        if abs(number) < 1e300:
            return int(number) if number.is_integer() else number
    return str(text)
