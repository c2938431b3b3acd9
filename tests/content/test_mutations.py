"""Changing the real content so that it is wrong must stop the build, and name the place."""

import re
from pathlib import Path

import pytest
from sklearn.metrics import matthews_corrcoef

from mcc_core.entries.article import render_article
from mcc_core.entries.document import read_document
from mcc_core.entries.entry import Entry
from mcc_core.entries.schema import conform
from tests.sites import run

GUIDE = "content/guides/mcc.md"
MCC_ENTRY = "glossary/matthews-correlation-coefficient.yml"


@pytest.fixture
def faulty_lines(audit, page_reader, tmp_path):
    """The lines with problems in a file of the site, once a pattern after a place is replaced."""

    def lines(place, pattern, replacement):
        text = Path(place.path).read_text()
        start = sum(len(line) + 1 for line in text.split("\n")[: place.line - 1]) + place.column - 1
        rest, count = re.subn(pattern, replacement, text[start:], count=1, flags=re.DOTALL)
        assert count == 1, place
        file = tmp_path / Path(place.path).name
        file.write_text(text[:start] + rest)
        if file.suffix == ".md":
            review = audit.reviewer.review_page(page_reader.read(file))
        else:
            document = read_document(file)
            entry = Entry("mutant", "Mutant", conform(document), document)
            review = audit.reviewer.review_article(render_article(entry, audit.bibliography))
        return {problem.place.line for problem in review.problems}

    return lines


@pytest.mark.parametrize("part", range(2))
def test_a_changed_digit_in_any_claim_is_caught(audit, faulty_lines, part):
    claims = [claim for review in audit.reviews.values() for claim in review.claims][part::2]
    typed = [(claim, [*claim.chain.answers.values()]) for claim in claims]
    typed = [(claim, numbers[-1].text) for claim, numbers in typed if numbers]
    assert len(typed) > 200
    for claim, text in typed:
        wrong = re.sub(r"\d(?=%?$|e)", lambda digit: str((int(digit[0]) + 5) % 10), text, count=1)
        # In a table of results the number stands alone.
        pattern = rf"^([^`]*[=≈]\s*|){re.escape(text)}(?![\d.])"
        assert claim.place.line in faulty_lines(claim.place, pattern, rf"\g<1>{wrong}"), claim.place


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_changed_count_in_the_guide_is_caught(audit, faulty_lines):
    caught = 0
    for example in audit.reviews["guides/mcc.md"].examples:
        size, counts = (
            len(example.dataset.matrix.rows),
            [n for row in example.dataset.matrix.rows for n in row],
        )
        labels = [n // size for n in range(size**2)], [n % size for n in range(size**2)]
        totals = "Total" in example.place.source_line
        claims = [claim for claim in example.claims if claim.states("MCC", example)]
        for index, count in enumerate(counts):
            changed = [*counts[:index], count + 7, *counts[index + 1 :]]
            before, after = (matthews_corrcoef(*labels, sample_weight=w) for w in (counts, changed))
            if claims and abs(after - before) > 0.01:
                skipped = index + (index // size if totals else 0)
                pattern = rf"^((?:.*?[|=] *[\d,]*\d){{{skipped}}}.*?[|=] *)[\d,]*\d"
                line = example.place.line if totals else claims[0].place.line
                assert line in faulty_lines(example.place, pattern, rf"\g<1>{count + 7}")
                caught += 1
    assert caught >= 20


def test_a_wrong_sign_is_caught_even_with_the_examples_changed_to_match(real_site):
    for path in [*real_site.root.glob("glossary/*"), *real_site.root.glob("content/**/*.md")]:
        path.write_text("") if path.suffix == ".md" else path.unlink()
    real_site.write(GUIDE, "`TP = 90, FN = 10, FP = 20, TN = 80` `MCC ≈ 0.7437`")
    real_site.entry(
        "mcc",
        formula={
            "symbol": "MCC",
            "expression": "(TP*TN + FP*FN) / sqrt((TP+FP)*(TP+FN)*(TN+FP)*(TN+FN))",
        },
        examples=[{"text": real_site.read(GUIDE)}],
    )
    problems = "\n".join(real_site.problems())
    assert "glossary/mcc.yml:5:15: this formula gives 0.7437" in problems
    assert f"{GUIDE}:1:39: `MCC ≈ 0.7437` disagrees with the independent engine" in problems
    assert "not 0.7437" not in problems


@pytest.mark.parametrize(
    ("old", "new"),
    [("numerator: TP*TN - FP*FN", "numerator: TP*TN + FP*FN"), ("diagonal -", "diagonal +")],
)
def test_a_wrong_sign_in_the_real_formula_is_named(real_site, old, new):
    real_site.replace(MCC_ENTRY, old, new)
    problems = [problem for problem in real_site.problems() if problem.startswith(MCC_ENTRY)]
    assert any("the independent engine gives" in problem for problem in problems)


def test_a_formula_that_is_out_in_the_twelfth_digit_is_named(real_site):
    real_site.replace(
        MCC_ENTRY, "numerator: TP*TN - FP*FN", "numerator: (TP*TN - FP*FN) * 1.000000000001"
    )
    assert any("the independent engine gives" in problem for problem in real_site.problems())


def test_an_interval_on_another_scale_is_caught_by_the_engine(real_site):
    real_site.replace(MCC_ENTRY, "range: [-1, 1]", "range: [-2, 2]")
    assert any("but the engine gives" in problem for problem in real_site.problems())


def test_deleting_a_headline_example_is_caught(real_site):
    results = ["0.7035", "1.0", "0.444", "0.7827"]
    claim = rf"`just or_zero\(MCC\) = 0`|`MCC [^`]*({'|'.join(map(re.escape, results))})`"
    sections = re.split(r"(?m)^(?=#)", real_site.read(GUIDE))
    real_site.write(GUIDE, "".join(s for s in sections if not re.search(claim, s)).encode())
    missing = rf"{GUIDE}:1:1: the headline result (\S+) is not documented"
    assert sorted(re.findall(missing, "\n".join(real_site.problems()))) == sorted([*results, "0"])


def test_a_plain_build_fails_and_leaves_the_last_site_alone(real_site):
    real_site.write("site/index.html", "The last good site.")
    real_site.replace(GUIDE, "0.7035`", "0.7036`")
    build, check = (
        run(*command, cwd=real_site.root)
        for command in (("mkdocs", "build"), ("glossary", "check"))
    )
    assert (build.returncode, check.returncode) == (1, 1)
    reported = [
        re.findall(rf"(?m)^{GUIDE}:\d+:\d+: .*", text) for text in (build.stderr, check.stdout)
    ]
    assert reported[0] == reported[1]
    assert any("is 0.7035265, not 0.7036" in line for line in reported[0])
    assert [file.read_text() for file in real_site.root.glob("site/*")] == ["The last good site."]
