"""Each block of code in the site and the manual prints the text block that follows it."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from hooks.witnesses.recipes import RECORD, recipes_in
from mcc_core.entries.load import load_glossary
from tests.content.manual import FILE_NAME
from tests.sites import REPOSITORY


def texts(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)


def snippets():
    pages = [
        REPOSITORY / "README.md",
        *REPOSITORY.glob("content/**/*.md"),
        *REPOSITORY.glob("docs/*"),
    ]
    sources = {str(p.relative_to(REPOSITORY)): p.read_text() for p in pages if p.suffix == ".md"}
    for entry in load_glossary(REPOSITORY / "glossary").entries:
        sources[entry.slug] = "\n\n".join(texts(entry.data))
    for name, text in sorted(sources.items()):
        for number, recipe in enumerate(recipes_in(text), 1):
            if not FILE_NAME.match(recipe.code):  # Those are run by test_manual.py.
                yield f"{name}-{number}", recipe


SNIPPETS = dict(snippets())
RECORDED = [name for name, recipe in SNIPPETS.items() if recipe.is_recorded]


def print_query(query):
    with closing(sqlite3.connect(":memory:")) as database:
        cursor = database.execute(query)
        for row in [[column[0] for column in cursor.description], *cursor]:
            print(*("NULL" if cell is None else cell for cell in row), sep=" | ")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", [name for name in SNIPPETS if name not in RECORDED])
def test_a_snippet_prints_what_the_page_says(name, capsys):
    recipe = SNIPPETS[name]
    assert recipe.output is not None, "follow the block with a `text` block that holds its output"
    if recipe.language == "sql":
        print_query(recipe.code)
    else:
        exec(recipe.code, {"__name__": "snippet"})
    assert capsys.readouterr().out == recipe.output


@pytest.mark.parametrize("name", RECORDED)
def test_a_recipe_for_another_program_was_run_as_it_stands(name):
    recipe, record = SNIPPETS[name], json.loads(RECORD.read_text())
    assert recipe.digest in record, "run `make recipes`"
    assert replace(recipe, code=recipe.code + "1").digest not in record
    assert replace(recipe, output=recipe.output + "1").digest not in record


def test_every_block_of_the_questions_is_a_recipe_or_its_output():
    pages = {page.name: page.read_text() for page in REPOSITORY.glob("content/questions/*.md")}
    fences = {name: len(re.findall(r"(?m)^ *```", text)) for name, text in pages.items()}
    assert any(fences.values())
    assert fences == {name: 4 * len(list(recipes_in(text))) for name, text in pages.items()}
