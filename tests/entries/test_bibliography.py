"""One bibliography, which entries and pages cite by id."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcc_core.entries.bibliography import load_bibliography

SMITH = r"""@string{joe = {Journal of Examples}}
@Article{smith-2020,
  Author = {van Smith, Ann and T{\"o}tsch, Bo and {Black and White}},
  title = {The {ROC} curve: 5% of A \& B},
  journal = joe, volume = 3, number = {1}, pages = {4--9},
  year = 2020, month = jan,
  doi = {https://doi.org/10.1000/a\_b},
  read = {second hand},
  keywords = {ignored},
}
"""
SMITH_DATA = {
    "id": "smith-2020",
    "title": "The ROC curve: 5% of A & B",
    "authors": "Ann van Smith, Bo Tötsch and Black and White",
    "year": "2020",
    "venue": "Journal of Examples 3(1), 4–9",
    "doi": "10.1000/a_b",
    "read": "second hand",
}


@pytest.fixture
def cited(site):
    site.write("works/smith.bib", SMITH)
    site.write("more.bib", "@misc{jones, title = {<b>Jones</b>}}")
    options = {"bibliography": ["works", "more.bib"], "require": ["citations"]}
    site.configure(plugins=[{"verified-glossary": options}])
    return site


@pytest.mark.parametrize("saved", [SMITH.encode(), SMITH.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_record_is_read_as_reference_managers_write_it(site, saved):
    bibliography = load_bibliography([site.write("a.bib", saved)])
    assert bibliography.problems == []
    assert [work.data for work in bibliography.works.values()] == [SMITH_DATA]


def test_a_link_in_tex_keeps_its_words_and_its_address(site):
    file = site.write("a.bib", r"@misc{a, title = {See \href{https://example.org}{the site}}}")
    assert load_bibliography([file]).works["a"].title == "See the site <https://example.org>"


TEX = [*'{}"$%&#~,=@ [', " and ", "A", "1", r"\'", r"\href", r"\sqrt", r"\title", r"\begin{array}"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(["author", "note", "url"]), st.lists(st.sampled_from(TEX), max_size=6))
def test_any_field_gives_a_work_or_a_problem(tmp_path, field, pieces):
    (tmp_path / "a.bib").write_text(f"@misc{{a, title = {{T}}, {field} = {{{''.join(pieces)}}}}}")
    bibliography = load_bibliography([tmp_path])
    assert bibliography.problems or "a" in bibliography.works


FAULTS = {
    "open brace": ("@misc{jones, title = {T\n@misc{b, title = {U}}", "more.bib:1:1: this is not BibTeX"),
    "no comma": ("@misc{jones,\ntitle = {T}\nyear = {1}}", "more.bib:2:1: `title` is not one value"),
    "unknown string": ("@misc{jones, title = {T},\njournal = nature}", "more.bib:2:1: `journal` is not one value"),
    "field twice": ("@misc{jones, title = {T}, title = {U}}", "more.bib:1:1: this is not BibTeX (Duplicate field"),
    "no title": ("\n@misc{jones, year = 1}", "more.bib:2:1: `jones` has no title"),
    "id twice": ("@misc{jones, title = {T}}\n@misc{jones, title = {U}}", "more.bib:2:1: the id `jones` is also used at"),
    "id in two files": ("@misc{jones, title = {T}}\n@misc{smith-2020, title = {U}}", "more.bib:2:1: the id `smith-2020` is also used at"),
    "one work twice": ("@misc{jones, title = {T}, doi = {10.1000/A_B}}", "has the same DOI"),
    "script": ("@misc{jones, title = {T},\nurl = {javascript:x()}}", "more.bib:2:1: `javascript:x()` is not a web address"),
    "DOI": ("@misc{jones, title = {T},\ndoi = {none}}", "more.bib:2:1: `none` is not a DOI"),
    "reading": ("@misc{jones, title = {T},\nread = {skimmed}}", "more.bib:2:1: `read` cannot be `skimmed`"),
    "date": ("@misc{jones, title = {T},\nurldate = {03/04/2026}}", "more.bib:2:1: "),
    "broken TeX": ("\n@misc{jones, title = {A \\sqrt[ B}}", "more.bib:2:1: cannot read the TeX in `A \\sqrt[ B`"),
    "lacking argument": ("@misc{jones, title = {A \\frac{1}}}", "cannot read the TeX in `A \\frac{1}`"),
    "lone dollar": ("@misc{jones, title = {For $5}}", "cannot read the TeX in `For $5`"),
    "deep TeX": ("@misc{jones, title = {T}, author = " + "{" * 400 + "A" + "}" * 400 + "}", "more.bib:1:1: cannot read the TeX"),
    "unchecked number": ("@misc{jones, title = {T}, note = {Has half = 0.9}}", "more.bib:1:1: "),
}  # fmt: skip


@pytest.mark.parametrize(("text", "message"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_a_file_is_one_problem_with_its_place(cited, text, message):
    cited.write("more.bib", text)
    cited.metric("half", "TP / (TP + FN)", note="So. [jones]", citations=["smith-2020"])
    (problem,) = cited.problems()
    assert message in problem


USES = {
    "in prose": ({"note": "So. [jones]"}, None),
    "in a point": ({"limitations": [{"text": "L", "citationIds": ["jones"]}]}, None),
    "further reading": ({"citations": ["jones"]}, None),
    "its own": ({"citations": [{"id": "own", "title": "T"}]}, None),
    "no id": ({"note": "So [sic], [a-z] and `[no-such]`. [jones]"}, None),
    "nothing cited": ({"note": "So."}, "this site requires `citations`"),
    "slip": ({"note": "So. [jones] [smith-2021]"}, "a.yml:3:19: no citation has the id `smith-2021`; did you mean `[smith-2020]`?"),
    "unknown": ({"note": "So. [jones] [lee-1999]"}, "a.yml:3:19: no citation has the id `lee-1999`"),
    "unknown in the list": ({"citations": ["lee"]}, "a.yml:4:3: no citation has the id `lee`"),
}  # fmt: skip


@pytest.mark.parametrize(("fields", "message"), USES.values(), ids=USES)
def test_citing_from_an_entry(cited, fields, message):
    cited.entry("a", **fields)
    assert [message in problem for problem in cited.problems()] == ([True] if message else [])


def test_an_unknown_id_on_a_page_and_a_missing_file_have_places(cited):
    cited.write("docs/index.md", "# Home\n\nSo. [lee-1999]\n")
    (cited.root / "more.bib").unlink()
    problems = "\n".join(cited.problems())
    assert "index.md:3:5: no citation has the id `lee-1999`" in problems
    assert "mkdocs.yml:3:5: there is no `more.bib`" in problems


def test_pages_list_what_they_cite_and_json_needs_no_bibliography(cited):
    cited.write("docs/index.md", "# Home\n\nSo. [jones, smith-2020] Again. [jones] `[jones]`\n")
    cited.entry("a", note="So. [smith-2020] [jones]", citations=[{"id": "jones", "title": "Own"}])
    cited.build()
    home = cited.read("site/index.html")
    assert home.count('<a href="#cite-jones">[1]</a>') == 2
    assert '<li id="cite-jones">&lt;b&gt;Jones' in home
    assert "<code>[jones]</code>" in home
    for page in home, cited.read("site/terms/a/index.html"):
        assert 'href="https://doi.org/10.1000/a_b"' in page
        assert "Journal of Examples 3(1), 4–9." in page
        assert "Cited at second hand." in page
    exported = cited.read("site/terms/a.json")
    assert json.loads(exported)["citations"] == [{"id": "jones", "title": "Own"}, SMITH_DATA]

    (cited.root / "glossary/a.yml").unlink()
    cited.write("glossary/a.json", exported)
    cited.configure()
    assert cited.problems() == []
    assert [work.id for work in cited.audit().articles[0].cited] == ["smith-2020", "jones"]
