"""A reader who saves the manual's files and types its commands sees what the page shows."""

import re
import shlex

import pytest

from mcc_core.cli import main
from tests.content.manual import FILE_NAME
from tests.sites import REPOSITORY

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def follow(text, site, capsys):
    for language, block in BLOCK.findall(text):
        if named := FILE_NAME.match(block):
            site.write(named["path"], block)
        elif language == "console":
            command, _, output = block.removeprefix("$ glossary ").partition("\n")
            main(shlex.split(command))
            assert capsys.readouterr() == (output, "")


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "made"),
    [("entries.md", "recall"), ("formulas.md", "future-value"), ("intervals.md", "proportion")],
)
def test_an_entry_of_the_manual_builds(site, capsys, name, made):
    follow(page(name), site, capsys)
    assert "vg-checked" in (site.build() / "terms" / made / "index.html").read_text()


def test_the_smallest_site_and_its_hook(site, capsys):
    before, hooks = page("plugin.md").split("## Hooks")
    follow(before, site, capsys)
    assert 'The <a class="vg-term"' in (site.build() / "index.html").read_text()
    site.configure(hooks=["house_style.py"])
    follow(hooks, site, capsys)
    assert len(site.problems()) == 1


def test_calc_outside_a_site(site, capsys):
    (site.root / "mkdocs.yml").unlink()
    assert "```console" in page("python.md")
    follow(page("python.md"), site, capsys)
