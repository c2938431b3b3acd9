import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcc_core.cli import main
from mcc_core.commands import CommandError
from mcc_core.commands.data_text import read_data
from tests.sites import REPOSITORY, run

IN_REPOSITORY = ("-f", str(REPOSITORY / "mkdocs.yml"))


@pytest.fixture
def glossary(capsys):
    def call(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return call


def test_check_shows_the_line_and_what_to_type(site, glossary):
    site.write("glossary/a.yml", "term: A\ndefintion: D\n")
    assert glossary("check")[:2] == (
        1,
        "glossary/a.yml:2:1: `defintion` is not a field; did you mean `definition`?\n"
        "     2 | defintion: D\n"
        "       | ^\n"
        "Found 1 problem.\n",
    )
    [problem] = json.loads(glossary("check", "--format", "json")[1])["problems"]
    assert (problem["line"], problem["suggestion"]) == (2, "did you mean `definition`?")
    site.entry("a")
    assert glossary("check")[0] == 0
    assert not (site.root / "site").exists()


def test_a_semicolon_in_the_advice_does_not_cut_it(site, glossary):
    site.entry("a", term="x; y", autolink_except=["x; z"])
    [problem] = json.loads(glossary("check", "--format", "json")[1])["problems"]
    assert problem["message"] == "`x; z` is not a name of this entry"
    assert problem["suggestion"] == "did you mean `x; y`?"


def test_a_missing_snippet_is_reported_as_data(site, glossary):
    site.configure(markdown_extensions=[{"pymdownx.snippets": {"check_paths": True}}])
    site.write("docs/index.md", '# Home\n\n--8<-- "gone.md"\n')
    [problem] = json.loads(glossary("check", "--format", "json")[1])["problems"]
    assert (problem["line"], problem["suggestion"]) == (3, "correct the path")
    assert "gone.md" in problem["message"]


def test_an_entry_cannot_inject_a_workflow_command(site, glossary):
    site.entry("a,b", slug="a", related=["100%\n::stop-commands::x"])
    assert glossary("check", "--format", "github")[1].splitlines() == [
        "::error file=glossary/a%2Cb.yml,line=5,col=3::glossary/a,b.yml:5:3: "
        "no entry has the slug "
        "`100%25%0A::stop-commands::x`; remove it, or add that entry",
        "Found 1 problem.",
    ]


def test_the_log_has_the_place_of_errors_that_github_does_not_annotate(site, glossary):
    for number in range(12):
        site.entry(f"e{number}", related=["gone"])
    lines = glossary("check", "--format", "github")[1].splitlines()[:-1]
    shown = {line.split("::")[2].split(": ")[0] for line in lines}
    assert shown == {f"glossary/e{number}.yml:4:3" for number in range(12)}


@pytest.mark.parametrize("command", [["check"], ["calc", "2 1 / 1 2", "--format", "example"]])
def test_output_is_utf8_whatever_the_system_prefers(site, monkeypatch, command):
    site.metric("R", "TP / (TP + FN)")
    site.write("docs/index.md", "With `TP = 2, FN = 1, FP = 1, TN = 2`, `R ≈ 0.9`.")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    result = run("glossary", *command, cwd=site.root)
    assert "R ≈ 0." in result.stdout, result.stderr


def test_check_runs_any_hook(site, glossary):
    site.write(
        "hook.py",
        """
        from mkdocs.exceptions import PluginError
        def on_pre_build(config):
            raise PluginError("not today")
        """,
    )
    site.configure(hooks=["hook.py"])
    assert glossary("check") == (1, "", "glossary: not today\n")


@pytest.mark.parametrize(
    ("config", "message"),
    [(None, "no mkdocs.yml here"), ("site_name: S", "lacks the plugin"), ("a: [", "error parsing")],
)
def test_check_needs_a_site(site, glossary, config, message):
    site.write("mkdocs.yml", config) if config else (site.root / "mkdocs.yml").unlink()
    status, _, error = glossary("check")
    assert status == 1
    assert message in error


@pytest.mark.parametrize(
    "matrix",
    [
        "TP=40 FN=30 FP=10 TN=1200",
        "tn: 1,200, fp: 10; FN = 30, tp = 40",
        "[[1200, 10], [30, 40]]",
        "[[1200   10]\n [  30   40]]",
        "1,200 10 / 30 40",
        "1200,10;30,40",
        "(1200, 10, 30, 40)",
    ],
)
def test_calc_reads_a_matrix(glossary, matrix):
    output = glossary("calc", *IN_REPOSITORY, matrix, "recall")[1]
    assert output.splitlines()[1:] == [
        "TP = 40, FN = 30, FP = 10, TN = 1200",
        "",
        "recall     0.5714",
    ]
    assert ("second class is positive" in output) == ("40]" in matrix or "TP" not in matrix.upper())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["TP=1 FN=2 FP=3"], "give each of TP, FN, FP and TN once"),
        (["TP=1,5 FN=2 FP=3 TN=4"], "cannot read `5`"),
        (["[[0.9,0.1],[0.2,0.8]]"], "shares of each class"),
        (["TP=1.000 FN=5 FP=3 TN=2.000"], "type 1000 or 1.0000"),
        (["4 -1 / 2 9"], "row 1, column 2 is `-1`"),
        (["1 2 3 / 4 5"], "row 1 has 3 counts"),
        (["1 2 3 / 4 5 6 / 7 8 9", "F1"], "type `mean(F1)`"),
        (["1 2 / 3 4", "9**9**9"], "limit"),
        (["k=1e999", "k", "--format", "json"], "JSON's limit"),
        (["1 2 / 3 4", "pi * 1e308", "--format", "json"], "JSON's limit"),
    ],
)
def test_calc_refuses(glossary, arguments, message):
    status, output, error = glossary("calc", *IN_REPOSITORY, *arguments)
    assert (status, output) == (1, "")
    assert message in error


DATA = [*"[]/;,=:%-. \n", "1 ", "20", "1e999", "1 2 / 3 4", "TP=1 ", "beta=", "score=[", "0.5"]


@given(st.lists(st.sampled_from(DATA), max_size=10).map("".join))
def test_any_text_gives_data_or_a_message(audit, text):
    with suppress(CommandError):
        dataset, _ = read_data(text, audit.glossary.book)
        assert dataset.matrix or dataset.rows or dataset.inputs


def test_calc_does_not_ignore_plain_beside_an_expression(glossary):
    status, _, error = glossary("calc", *IN_REPOSITORY, "40 30 / 10 120", "F1_low", "--plain")
    assert status == 1
    assert "F1_plain_low" in error


def test_calc_removes_totals_and_says_so(glossary):
    output = glossary("calc", *IN_REPOSITORY, "40 10 50 / 30 920 950 / 70 930 1000", "MCC")[1]
    assert "removed as totals" in output
    assert output.split()[-1] == "0.6564"


def test_calc_shows_undefined_with_its_reason(glossary):
    arguments = "calc", *IN_REPOSITORY, "TP=0 FN=5 FP=0 TN=95"
    line = r"MCC +undefined: no case was predicted positive \(scikit-learn returns 0\)"
    assert re.search(line, glossary(*arguments)[1])
    values = json.loads(glossary(*arguments, "--format", "json")[1])["values"]
    assert (values["MCC"], values["accuracy"]) == (None, 0.95)


@pytest.mark.parametrize(
    "matrix", ["TP=0 FN=5 FP=0 TN=95", "1.5 0.25 / 2 1e20", "45 3 2 / 4 38 5 / 1 6 41"]
)
def test_calc_writes_an_example_that_passes(glossary, review, matrix):
    found, _ = review(glossary("calc", *IN_REPOSITORY, matrix, "--format", "example")[1])
    assert found.problems == []
    assert len(found.claims) > 15


def test_new_starts_an_entry_and_never_overwrites(site, glossary):
    assert glossary("new", "Youden's J")[0] == 0
    path = "glossary/youdens-j.yml"
    assert (site.root / "glossary" / re.search(r"\$schema=(.*)", site.read(path))[1]).is_file()
    [problem] = site.problems()
    assert "`definition` has an empty value" in problem
    site.replace(path, ">-\n", ">-\n  Recall plus specificity, less one.")
    site.write(path, re.sub(r"(?m)^# (?=formula:|examples:|  )", "", site.read(path)))
    assert site.problems() == []
    before = site.read(path)
    assert glossary("new", "youden’s j")[0] == 1
    assert site.read(path) == before


def test_init_never_overwrites(tmp_path, glossary):
    (tmp_path / "mkdocs.yml").write_text("mine")
    status, _, error = glossary("init", str(tmp_path))
    assert status == 1
    assert "mkdocs.yml would be overwritten" in error
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_new_site_builds_and_is_gated_under_properdocs(tmp_path, glossary):
    glossary("init", str(tmp_path))
    assert run("properdocs", "build", "--strict", cwd=tmp_path).returncode == 0
    assert "vg-checked" in (tmp_path / "site/terms/future-value/index.html").read_text()
    entry = tmp_path / "glossary/future-value.yml"
    entry.write_text(entry.read_text().replace("1628.89", "1628.98"))
    assert "not 1628.98" in run("properdocs", "build", cwd=tmp_path).stderr


@pytest.mark.parametrize(("first", "second"), [("Größe", "Große"), ("Bär", "Bar")])
def test_new_keeps_the_letters_that_tell_terms_apart(site, glossary, first, second):
    assert [glossary("new", term)[0] for term in (first, second)] == [0, 0]
    assert {file.stem for file in site.root.glob("glossary/*")} == {first.lower(), second.lower()}


@pytest.fixture
def german(site):
    site.configure(theme={"name": "material", "language": "de"})
    inputs = {"nutzen": None, "größe": None, "verlust": {"unit": "%", "default": 0}}
    site.entry(
        "anteil",
        formula={"symbol": "W", "unit": "%", "expression": "nutzen / größe - verlust"}
        | {"inputs": inputs},
        examples=[{"text": "`nutzen = 1, größe = 4, verlust = 5 %` gibt `W = 20 %`"}],
    )
    site.entry(
        "summe",
        formula={"symbol": "S", "expression": "sum_rows(x)", "columns": {"x": {"range": [0, 9]}}},
        examples=[{"text": "| x |\n|---|\n| 2 |\n\n`S = 2`"}],
    )
    return site


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nutzen=1.000 größe=2"], "type 1000 or 1.0000"),
        (["nutzen=1,250 größe=2"], "type 1250 or 1.2500"),
        (["nutzen=1.628,89 größe=2"], ": 1628.89"),
        (["x=[1,5]"], ": 1.5, or a space between values"),
        (["nutzen=1", "W(größe=1.000)"], "type 1000 or 1.0000"),
        (["nutzen=1 größe=2 verlust=5"], "`verlust` is a percentage; type 5%"),
        (["verlust=5%"], "`W` also needs `nutzen` and `größe`"),
        (["x=[1, 10]"], "for `S`, `x` is 10 in row 2"),
    ],
)
def test_calc_guesses_nothing_and_says_what_is_missing(german, glossary, arguments, message):
    status, output, error = glossary("calc", *arguments)
    assert (status, output) == (1, "")
    assert message in error


def test_calc_does_not_take_a_decimal_comma_for_two_rows(glossary):
    assert ": 1.5" in glossary("calc", "actual=[1, 0] score=[1,5 2,5]", *IN_REPOSITORY)[2]


def test_calc_writes_percentages_and_numerals_that_the_build_takes(german, glossary):
    assert glossary("calc", "nutzen=1 größe=3")[1].endswith("W   33.3333%\n")
    example = glossary("calc", "nutzen=1.1250e-20 größe=1e-18", "--format", "example")[1]
    assert example == "\n`nutzen = 1.125e-20, größe = 1e-18, verlust = 0%`\n\n- `W = 1.1250%`\n"
    german.write("docs/index.md", example)
    assert german.problems() == []


def test_a_percentage_that_is_already_multiplied_by_100_is_refused(german):
    german.replace("glossary/anteil.yml", "nutzen / größe", "100 * nutzen / größe")
    german.replace("glossary/anteil.yml", ", verlust = 5 %` gibt `W = 20 %", "` gibt `W = 25")
    [problem] = german.problems()
    assert "no worked example whose answer is a percentage" in problem


def test_a_percentage_keeps_all_its_digits(site, glossary):
    formula = {"symbol": "r", "expression": "sqrt(z)", "inputs": ["z"], "unit": "%"}
    site.entry("r", formula=formula, examples=[{"text": "`z = 4`, `r = 200%`"}])
    # The root of 2 is 1.41421356237309504880...
    assert "141421356237309.5049%" in glossary("calc", "z=2e24", "r")[1]
