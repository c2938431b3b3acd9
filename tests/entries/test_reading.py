"""One entry file, as people save and type it."""

import json

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcc_core.entries.article import render_article
from mcc_core.entries.bibliography import Bibliography
from mcc_core.entries.load import load_glossary
from mcc_core.entries.schema import SCHEMA

CLEAN = "term: Écart\ndefinition: A gap.\naliases: [gap]\n"


@pytest.fixture
def load(site):
    def loaded(text, name="a.yml"):
        site.write(f"glossary/{name}", text if isinstance(text, bytes) else text.encode())
        return load_glossary(site.root / "glossary")

    return loaded


def test_the_schema_is_valid_and_explains_every_field():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert all(field["description"] for field in SCHEMA["properties"].values())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", "\ufeff" + CLEAN),
        ("a.yml", CLEAN.replace("\n", "\r\n")),
        ("a.yml", CLEAN.replace("\n", "\r")),
        ("a.yaml", CLEAN),
        ("a.yml", CLEAN.replace("É", "E\u0301")),
        ("a.YML", CLEAN.strip()),
        ("sub/a.yml", f"# A comment\n\n---\n{CLEAN}\n---\n"),
        ("a.yml", CLEAN.replace("[gap]", "gap  # one is enough")),
        ("a.JSON", '\ufeff{\r\n\t"term": "\\u00c9cart", "definition": "A gap.", "aliases": "gap"}'),
    ],
)
def test_the_same_as_the_clean_file(load, name, content):
    glossary = load(content, name)
    assert glossary.problems == []
    assert glossary.entries[0].slug == "a"
    assert glossary.entries[0].data == {"term": "Écart", "definition": "A gap.", "aliases": ["gap"]}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("aliases: [no, on, null, 010, 0.50]", ["no", "on", "null", "010", "0.50"]),
        ("term: +1", "+1"),
        ("term: null", "null"),
        ("slug: true", "true"),
        ("slug: null", "null"),
        ("note: null", None),
        ("autolink: No", False),
        ("updated: 2026-10-17", "2026-10-17"),
        ('updated: "2026-10-17"', "2026-10-17"),
        ("updated: 2026/10/17", "2026-10-17"),
        ("updated: 2026-10-17T09:30:00Z", "2026-10-17"),
        ("updated: 17 October 2026", "2026-10-17"),
        ("updated: Oct 17th, 2026", "2026-10-17"),
        ("updated: 17.10.2026", "2026-10-17"),
    ],
)
def test_values_are_read_as_typed(load, line, expected):
    field = line.partition(":")[0]
    glossary = load(f"definition: D\n{line}\n" + "term: T\n" * (field != "term"))
    assert glossary.problems == []
    assert glossary.entries[0].data[field] == expected


BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)
FAULTS = {
    "twice": (CLEAN + "definition: Again.", "4:1: `definition` is given twice, on line 2 and line 4"),
    "ambiguous": (CLEAN + "updated: 03/04/2026", "4:10: the date `03/04/2026` is ambiguous; write it year first"),
    "no date": (CLEAN + "updated: 2026-02-30", "4:10: `2026-02-30` is not a date"),
    "misspelt": ("term: T\ndefintion: D", "2:1: `defintion` is not a field; did you mean `definition`?"),
    "capital": ("Term: T\ndefinition: D", "1:1: `Term` is not a field; did you mean `term`?"),
    "missing": ("term: T", "1:1: `definition` is missing"),
    "empty value": ("term: T\ndefinition:", "2:12: `definition` has an empty value"),
    "null": ("term: T\ndefinition: null", "2:13: `definition` has an empty value"),
    "empty file": ("", "1:1: this is not an entry"),
    "colon": ("term: T\ndefinition: Note: this", "2:17: not valid YAML"),
    "colon in point": (CLEAN + "limitations:\n  - It fails: often", "5:5: `It fails` is not a field; put text that holds `: ` in quotes"),
    "tab": (CLEAN + "related:\n\t- x", "5:1: not valid YAML"),
    "cut by #": ("term: T\ndefinition: The #1 cause", "2:17: YAML reads ` #` as the start of a comment"),
    "cut by # alone": ("term: T\ndefinition: The # of cups", "2:17: YAML reads ` #`"),
    "one word and a colon": (CLEAN + "limitations:\n  - Caveat: often", "5:5: `Caveat` is not a field; put text"),
    "commas": (CLEAN + "tags: one, two", "4:7: this could be one name or several; type [one, two]"),
    "star": ("term: T\ndefinition: *args", "2:13: YAML reads `*args` as an alias"),
    "tag": (CLEAN + "note: !!python/object/apply:os.system [ls]", "4:7: YAML reads"),
    "two entries": (CLEAN + "---\n" + CLEAN, "5:1: a second entry starts here"),
    "path": (CLEAN + "slug: ../x", "4:7: `../x` cannot be an address"),
    "script": (CLEAN + "citations: {id: a, title: T, url: 'javascript:x()'}", "4:35: `javascript:x()` is not a web address"),
    "latin-1": (CLEAN.encode("latin-1"), "1:7: this is not UTF-8"),
    "control": (CLEAN + "note: a\x01", "4:8: the file holds a control character"),
    "bomb": (BOMB, "past the limit of 20,000 values"),
    "nesting": ("note: " + "[" * 10_000, "past the limit of 20 levels"),
    "size": (CLEAN + "note: " + "x" * 2_000_000, "1:1: the file is larger than the limit of 1 MB"),
}  # fmt: skip


@pytest.mark.parametrize(("content", "message"), FAULTS.values(), ids=FAULTS)
def test_one_fault_gives_one_message_at_its_place(load, content, message):
    [problem] = set(load(content).problems)
    assert message in str(problem)
    assert problem.advice


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"term": "T",\n"definition": "a",\n"definition": "b"}', "on line 2 and line 3"),
        ('{"term": "T",\n"definition": "a",}', "not valid JSON"),
        ('{"term": "\\ud800", "definition": "a"}', "1:10: this text holds an escape"),
        pytest.param("[" * 10_000 + "]" * 10_000, "limit of 20 levels", id="nesting"),
    ],
)
def test_faults_in_json(load, content, message):
    [problem] = load(content, "a.json").problems
    assert message in str(problem)


def test_an_entry_of_nulls_and_empty_lists_is_valid(load):
    entry = {
        "status": "shipping",
        "advantages": [],
        "supersededBy": [],
        "firstSeen": None,
        "term": "T",
        "definition": "D",
        "note": "M = (TP*TN - FP*FN) / 2. [lib-1-7]",
        "limitations": [{"text": "L", "citationIds": ["lib"]}],
        "citations": [{"id": name, "title": "C"} for name in ("lib", "lib-1-7", "unused")],
    }
    jsonschema.validate(entry, SCHEMA)
    glossary = load(json.dumps(entry), "a.json")
    article = render_article(glossary.entries[0], Bibliography())
    assert (glossary.problems, article.problems, article.entry.data) == ([], [], entry)
    assert [citation.id for citation in article.cited] == ["lib-1-7", "lib"]
    assert [citation.id for citation in article.further_reading] == ["unused"]


def test_an_entry_cannot_be_a_link_to_another_file(site, load):
    site.write("glossary/README.md", "Not an entry.")
    (site.root / "glossary/b.yml").symlink_to(site.write("secret.yml", CLEAN))
    [problem] = load(CLEAN).problems
    assert "b.yml:1:1: an entry cannot be a link" in str(problem)


def test_a_file_with_another_ending_is_not_overlooked(load):
    [problem] = load(CLEAN, "a.yml.txt").problems
    assert "end its name in .yml" in str(problem)


KEYS = st.sampled_from(
    [*SCHEMA["properties"], "text", "id", "title", "symbol", "expression", "where"]
)
VALUES = st.recursive(
    st.sampled_from([None, True, 1, "", "TP", "a b", "[x]"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_shape_is_either_reported_or_valid(load, fields):
    glossary = load(json.dumps({"term": "T", "definition": "D"} | fields), "a.json")
    [entry] = glossary.entries
    render_article(entry, Bibliography())
    assert glossary.problems or jsonschema.Draft202012Validator(SCHEMA).is_valid(entry.data)
