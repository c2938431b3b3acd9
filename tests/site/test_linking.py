import re
from html import unescape

import pytest

from mcc_core.entries.entry import Entry
from mcc_core.entries.markup import parse_html
from mcc_core.site.linker import PageLinker
from mcc_core.site.mentions import TermNames

ENTRIES = {
    "fpr": ["false positive rate"],
    "fp": ["False positive"],
    "phi": ["phi"],
    "mcc": ["MCC", "phi coefficient"],
    "precision": ["Precision", "shared"],
    "at-k": ["precision at k", "shared"],
    "tp": ["True positive", "TP"],
    "ci": ["Confidence interval", "CI"],
    "mean-ap": ["mAP"],
    "map": ["MAP"],
    "recall": ["Recall", "полнота"],
    "macro": ["recall (macro)"],
    "v": ["Cramér's V"],
    "j": ["Youden's J"],
    "lr": ["LR+"],
    "matrix": ["Confusion matrix"],
    "empty": ["empty set <mathematics>"],
    "c": ["C"],
    "f-sharp": ["F#"],
    "ja": ["再現率", "リコール", "F値"],
    "zh": ["召回率", "熵"],
    "ko": ["재현율", "혼동 행렬"],
}


def linked(html, **data):
    entries = [
        Entry(slug, names[0], {"aliases": names[1:], **data.get(slug, {})}, None)
        for slug, names in ENTRIES.items()
    ]
    by_address = {f"{entry.slug}/": entry for entry in entries}
    linker = PageLinker(TermNames(entries, autolink=True), lambda e: f"<@{e.slug}>", by_address.get)
    return re.sub(
        r"<@([\w-]+)>(.*?)</a>", r"[\2](\1)", linker.link([parse_html(html)], {}), flags=re.DOTALL
    )


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("a false-positive rate", "a [false-positive rate](fpr)"),
        ("False\npositives, a false positive", "[False\npositives](fp), a false positive"),
        ("the phi coefficient, phi and MCC", "the [phi coefficient](mcc), [phi](phi) and MCC"),
        ("precision at k", "[precision at k](at-k)"),
        ("precision at last", "[precision](precision) at last"),
        ("MAP, mAP, map", "[MAP](map), [mAP](mean-ap), map"),
        ("TPs and CI", "[TPs](tp) and [CI](ci)"),
        ("recall (macro)", "[recall (macro)](macro)"),
        ("Cramér's V; Youden’s J", "[Cramér's V](v); [Youden’s J](j)"),
        ("Полнота", "[Полнота](recall)"),
        ("LR+ of confusion matrices", "[LR+](lr) of [confusion matrices](matrix)"),
        ("an empty set &lt;mathematics&gt;", "an [empty set &lt;mathematics&gt;](empty)"),
        ("<td>recall</td><td>a &amp; b</td>", "<td>[recall](recall)</td><td>a &amp; b</td>"),
        ('<a href="recall/">this</a> recall', "[this](recall) recall"),
        ('<a href="#">Recall</a> that recall', "Recall that [recall](recall)"),
        ("C#, C++ and F# are not C.", "C#, C++ and [F#](f-sharp) are not [C](c)."),
        ("この再現率はMCCより高い。", "この[再現率](ja)は[MCC](mcc)より高い。"),
        ("リコールバックとリコール・精度", "リコールバックと[リコール](ja)・精度"),
        ("f値とF値", "f値と[F値](ja)"),
        ("模型的召回率和MCC都很高", "模型的[召回率](zh)和[MCC](mcc)都很高"),
        ("交叉熵，即“熵”", "交叉熵，即“[熵](zh)”"),
        (
            "见https://example.org/MCC和recall.py中的召回率",
            "见https://example.org/MCC和recall.py中的[召回率](zh)",
        ),
        ("비재현율과 재현율은 MCC와", "비재현율과 [재현율](ko)은 [MCC](mcc)와"),
        ("혼동행렬을 본다", "[혼동행렬](ko)을 본다"),
    ],
)
def test_first_mentions_become_links(html, expected):
    assert linked(html) == expected


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Recall</h2> <code>recall</code> <math><mi>recall</mi></math>",
        '<a href="x">recall</a> <img alt="a > recall"> <!-- recall --> <a href="#">top</a>',
        '<span class="arithmatex">recall</span> $recall + 1$',
        "recall@example.org me@recall.org https://example.org/recall recall.py",
        "HTTP ci recall_score non-recall",
        "shared",
    ],
)
def test_left_alone(html):
    assert linked(html) == html


def test_an_entry_or_one_of_its_names_can_opt_out():
    options = {"fpr": {"autolink": False}, "recall": {"autolink_except": ["recall"]}}
    text = "false positive rate, recall, "
    assert linked(text + "полнота", **options) == text + "[полнота](recall)"


def test_a_numbered_definition_keeps_its_numbers(site):
    site.entry("a", definition="1. A plot.\n2. A network.")
    assert site.audit().articles[0].summary == "1. A plot. 2. A network."


def test_tooltips_and_mentions(site):
    site.entry(
        "gap", term="Écart", definition='A "gap" in [the data](https://example.org/) & *so* on.'
    )
    site.entry("other", note="An écart. Another écart.")
    site.write("docs/guide.md", "# The guide\n\nAn écart.")
    site.build()
    [(address, tooltip)] = re.findall(
        r'class="vg-term" href="(.*?)" data-definition="(.*?)"', site.read("site/guide/index.html")
    )
    assert (address, unescape(tooltip)) == ("../terms/gap/", 'A "gap" in the data & so on.')
    mentions = (
        site.read("site/terms/gap/index.html").partition("Mentioned in")[2].partition("</dd>")[0]
    )
    assert re.findall(r">([^<>]+)</a>", mentions) == ["The guide", "other"]
