import pytest

COUNTS = "`TP = 4, FN = 1, FP = 2, TN = 9`"


def metric(symbol, expression, claim="≈ 0.8", **formula):
    return {
        "formula": {"symbol": symbol, "expression": expression, **formula},
        "examples": [{"text": f"{COUNTS} `{symbol} {claim}`"}],
    }


RECALL = "TP / (TP + FN)"
CITED = {"citations": [{"id": "smith-2020", "title": "T"}]}
CASES = {
    "near miss": ({"a": {"related": ["recal"]}, "recall": {}}, ["a.yml:4:3: no entry has the slug `recal`; did you mean `recall`?"]),
    "alias for slug": ({"a": {"related": ["hit rate"]}, "b": {"aliases": ["hit rate"]}}, ["did you mean `b`?"]),
    "self": ({"a": {"related": ["a"]}}, ["a.yml:4:3: `related` names this entry itself"]),
    "loop": ({"a": {"supersedes": ["b"]}, "b": {"supersedes": ["a"]}}, ["a.yml:4:1: entries supersede each other", "b.yml:4:1: entries"]),
    "one slug": ({"a": {"slug": "B"}, "b": {}}, ["a.yml:3:7: the same slug is used at glossary/b.yml:1:1", "b.yml:1:1: the same slug is used at glossary/a.yml:3:7"]),
    "one term": ({"a": {"term": "Hit-rate"}, "b": {"term": "hit rate"}}, ["a.yml:1:7: the same term", "b.yml:1:7: the same term"]),
    "case tells terms apart": ({"a": {"term": "mAP"}, "b": {"term": "MAP"}}, []),
    "citation slip": ({"a": {"note": "So [smith-202].", **CITED}}, ["a.yml:3:10: no citation has the id `smith-202`; did you mean `[smith-2020]`?"]),
    "bracketed text": ({"a": {"note": "[TODO] a[i][j] [GPU] `[smith-202]`", **CITED}}, []),
    "citationIds": ({"a": {"limitations": [{"text": "L", "citationIds": ["x"]}], **CITED}}, ["no citation has the id `x`"]),
    "one citation id": ({"a": {"citations": CITED["citations"] + [{"id": "smith-2020", "title": "U"}]}}, ["also used on line 4"]),
    "script link": ({"a": {"note": "[x](JavaScript:alert(1))"}}, ["is not allowed"]),
    "encoded script link": ({"a": {"note": "[x](java&#115;cript:x) <data:text/html,x>"}}, ["is not allowed", "is not allowed"]),
    "dead link": ({"a": {"note": "[x](recal.md)"}, "recall": {}}, ["a.yml:3:11: the link `recal.md` leads nowhere; did you mean `recall.md`?"]),
    "half a link": ({"a": {"note": "[x] (#b), [x])(#b) and [x][b]"}, "b": {}}, ["type `[x](#b)`"] * 3),
    "remote image": ({"a": {"note": "![x](https://example.org/x.png)"}}, ["cannot come from another host"]),
    "unknown name": ({"a": metric("R", "TP / (TP + FM)")}, ["a.yml:5:26: `FM` is not a known name"]),
    "later step": ({"a": metric("R", "x", where={"x": "later", "later": "TP"})}, ["`later` is not a known name"]),
    "private step": ({"a": metric("R", "share", where={"share": RECALL}), "b": metric("S", "share")}, ["b.yml:5:15: `share` is not a known name"]),
    "reserved": ({"a": metric("TP", "FN")}, ["`TP` already has a meaning"]),
    "one symbol": ({"a": metric("R", RECALL), "b": metric("R", "N", "= 16")}, ["a.yml:4:11: the same symbol", "b.yml:4:11: the same symbol"]),
    "cycle": ({"a": metric("R", "S"), "b": metric("S", "R"), "c": metric("T", "R")}, ["a.yml:5:15: the formula depends on itself", "b.yml:5:15"]),
    "own mean is no cycle": ({"a": metric("R", "(TP + TN) / N", "= 13/16 = 0.8125", multiclass={"expression": "mean(R)"})}, []),
    "forms that differ on two classes": ({"a": metric("R", "(TP + TN) / N", "= 0.8125", multiclass={"expression": "sum(FP) / N"})}, ["a.yml:7:17: this form gives 0 but `R` is 1 on TP = 0, FN = 0, FP = 0, TN = 1"]),
    "multiclass same_as": ({"a": metric("R", "(TP + TN) / N", "= 0.8125", multiclass={"expression": "sum(TP) / N", "same_as": ["mean((TP + TN) / N)"]})}, ["this form gives 0.333333 but `R` is 0 on"]),
    "below the range": ({"a": metric("R", RECALL, range=[0.5, 1])}, ["`R` is 0 on TP = 0, FN = 1, FP = 0, TN = 0, outside its range"]),
    "words for no divisor": ({"a": metric("R", RECALL, when_zero={"TP + FP": "nothing was flagged"})}, ["never divides by `TP + FP`"]),
    "words for a divisor": ({"a": metric("R", RECALL, when_zero={"TP + FN": "nobody is ill"})}, []),
    "bare cell": ({"a": metric("R", RECALL, multiclass={"expression": "TP / N"})}, ["`TP` needs two classes; type `sum(TP)`"]),
    "no example": ({"a": {"formula": {"symbol": "R", "expression": RECALL}}}, ["a.yml:3:1: the formula has no worked example"]),
    "no typed answer": ({"a": metric("R", RECALL, "= 4/5")}, ["the formula has no worked example"]),
    "range": ({"a": metric("R", "2*TP / (TP + FN)", "= 1.6", range=[0, 1])}, ["`R` is 2 on TP = 1, FN = 0, FP = 0, TN = 0, outside its range"]),
    "far range": ({"a": metric("R", "TP / FN", "= 4", range=[0, 100])}, ["`R` is 1000 on TP = 1000"]),
    "open range": ({"a": metric("R", "TP / FN", "= 4", range=[0, None])}, []),
    "range of many": ({"a": metric("R", "K", "= 2", range=[0, 2])}, ["`R` is 3 on "]),
    "same_as": ({"a": metric("R", RECALL, same_as=["TP / (TP + FP)"])}, ["this form gives 0.5 but `R` is 1 on TP = 1, FN = 0, FP = 1, TN = 0"]),
    "circular same_as": ({"a": metric("R", RECALL, same_as=["R * 1", "TP/(TP+FN)"])}, ["only repeats the formula"] * 2),
    "equation": ({"a": metric("R", f"R = {RECALL}")}, ["type only its right side"]),
    "part of a slug": ({"a": {"related": ["jaccard"]}, "jaccard-index": {}}, ["did you mean `jaccard-index`?"]),
    "defined elsewhere": ({"a": metric("R", RECALL, same_as=["1 / (1 + FN/TP)"])}, []),
    "never defined": ({"a": metric("R", RECALL, same_as=["1 / 0"])}, ["never defined together"]),
    "convention": ({"a": metric("R", RECALL, convention={"by": "L", "expression": "1"})}, ["this form gives 1 but `R` is 0"]),
    "huge": ({"a": metric("R", "9**9**9")}, ["limit of 20,000 digits"] * 2),
    "deep": ({f"s{n}": metric(f"S{n}", "-" * 90 + (f"S{n - 1}" if n else RECALL)) for n in range(3)}, ["limit of 200 levels"]),
    "three broken": ({"a": {"related": ["x"]}, "b": {"updated": "soon"}, "c": {"terms": 1}}, ["a.yml", "b.yml", "c.yml"]),
}  # fmt: skip


@pytest.mark.parametrize(("entries", "expected"), CASES.values(), ids=CASES)
def test_problems(site, entries, expected):
    for slug, fields in entries.items():
        site.entry(slug, **fields)
    problems = site.problems()
    assert len(problems) == len(expected), problems
    for problem, part in zip(problems, expected, strict=True):
        assert part in problem


def test_an_unreadable_file_is_reported_once(site):
    site.write("glossary/a.yml", "formula:\n  symbol: R\nterm: [")
    site.entry("b", related=["a"], **metric("S", "R"))
    site.write("docs/index.md", f"{COUNTS} `R = 0.8`")
    [problem] = site.problems()
    assert problem.startswith("glossary/a.yml:")


def test_a_file_that_is_no_entry_is_reported_by_the_whole_gate(site):
    site.write("glossary/a.yml", "")
    site.write("glossary/b.yml", "- a list")
    assert [problem.partition(";")[0] for problem in site.problems()] == [
        f"glossary/{name}.yml:1:1: this is not an entry" for name in "ab"
    ]


def test_a_site_can_require_fields(site):
    site.configure(plugins=[{"verified-glossary": {"require": ["limitations"]}}])
    site.entry("a", limitations=[])
    assert site.problems() == [
        "glossary/a.yml:3:1: this site requires `limitations`; add at least one under `limitations:`"
    ]
