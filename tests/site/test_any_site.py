"""The plugin on sites other than ours."""

import json
import re

import pytest
import rdflib
from mkdocs.exceptions import Abort

from mcc_core.site.project import ProjectError
from tests.site.crawler import faults

HOSTILE = '</script><script>alert("x")</script> {{ 1/0 }} \\ $&'
METRIC = {
    "formula": {"symbol": "R", "expression": "TP / (TP + FN)"},
    "examples": [{"text": "`TP = 4, FN = 1, FP = 2, TN = 9` `R = 0.8`"}],
}


@pytest.mark.parametrize("directory_urls", [True, False])
def test_awkward_slugs_under_a_sub_path(site, directory_urls):
    base = "https://site.example/sub/path/"
    site.configure(site_url=base, use_directory_urls=directory_urls, nav=["index.md"])
    slugs = ["index", "README", "true", "anti_join", "полнота"]
    for slug in slugs:
        others = [other for other in slugs if other != slug]
        note = " ".join(f"[x]({other}.md) [y](#{other})" for other in others)
        site.entry(slug, related=others, note=note, aliases=[f"{slug} too", "shared"], tags=["t"])
    site.entry("metric", **METRIC, note="[a](../index.md#home) [b](#examples)")
    site.write("docs/index.md", "# Home\n\nAn index and [a term](terms/true.md).")
    built = site.build()
    assert list(faults(built, base)) == []
    assert "<h1>index</h1>" in site.read("site/terms/index/index.html")
    assert "<h1>Glossary</h1>" in site.read("site/terms/index.html")
    redirect = site.read("site/terms/true-too" + ("/index.html" if directory_urls else ".html"))
    assert re.search(r'url=(\.\./)+terms/true(/|\.html)"', redirect)
    shared = site.read("site/terms/shared" + ("/index.html" if directory_urls else ".html"))
    assert "refresh" not in shared


def test_users_text_stays_text(site):
    texts = dict.fromkeys(["term", "definition", "note", "status"], HOSTILE)
    lists = {name: [HOSTILE + " too"] for name in ("aliases", "tags", "limitations")}
    site.entry(
        "a",
        **texts,
        **lists,
        implementations={HOSTILE: HOSTILE},
        citations=[{"id": "c", "title": HOSTILE, "url": 'https://example.org/"><script>alert('}],
        formula=METRIC["formula"] | {"label": HOSTILE, "when_zero": {"TP + FN": HOSTILE}},
        examples=[{"title": HOSTILE, **METRIC["examples"][0]}],
    )
    site.entry("b", related=["a"], supersedes=["a"], note="See [this](a.md).")
    built = site.build()
    assert [file for file in built.rglob("*.html") if "<script>alert" in file.read_text()] == []
    page = site.read("site/terms/a/index.html")
    defined = json.loads(re.search(r'application/ld\+json">(.*?)</script>', page)[1])
    assert (defined["@type"], defined["name"]) == ("DefinedTerm", HOSTILE)
    assert r"\textbraceleft{}\textbraceleft{} 1/0" in page
    assert (
        rdflib.Literal(HOSTILE, lang="en") in rdflib.Graph().parse(built / "glossary.ttl").objects()
    )


def test_other_plugins_see_entries_as_pages_but_find_nothing_to_run(site):
    site.write("secret.txt", "classified")
    site.write(
        "hook.py",
        """
        from jinja2 import Template
        def on_page_markdown(markdown, **_):
            return Template(markdown).render()
        def on_page_content(html, page, **_):
            return f"{html}<p>Seen: {page.file.src_uri}</p>"
        """,
    )
    site.configure(hooks=["hook.py"], markdown_extensions=["pymdownx.snippets"])
    site.entry("a", definition="{{ 1/0 }}", note='--8<-- "secret.txt"')
    site.build()
    page = site.read("site/terms/a/index.html")
    assert "Seen: terms/a.md" in page
    assert "classified" not in page


def test_links_to_entries_are_validated(site):
    site.entry("a")
    site.write("docs/index.md", "[b](terms/b.md)")
    with pytest.raises(Abort, match="1 warnings"):
        site.build()


def test_nothing_about_mcc_without_formulas(site):
    site.entry("a", note="K = 1.5 and accuracy = 0.9.")
    built = site.build()
    ours = [
        f
        for f in built.rglob("*.*")
        if not re.search("assets/(javascripts|images|stylesheets)|(gz|woff2)$", str(f))
    ]
    assert [f.name for f in ours if re.search(r"MCC|Matthews|-calculator", f.read_text())] == []
    assert not (built / "verification").exists()


@pytest.mark.parametrize(
    ("old", "new", "notice"),
    [
        ({"status": "deprecated", "related": ["new"]}, {}, "Deprecated"),
        ({"supersededBy": ["new"]}, {}, "Superseded"),
        ({}, {"supersedes": ["old"]}, "Superseded"),
    ],
)
def test_a_retired_entry_stays_with_a_link_onward(site, old, new, notice):
    site.entry("old", **old)
    site.entry("new", **new)
    site.build()
    assert re.search(
        rf'{notice}</p>\s*<p>See <a href="../../terms/new/"', site.read("site/terms/old/index.html")
    )


def test_edit_links_and_template_overrides(site):
    site.configure(
        theme={"name": "material", "custom_dir": "overrides"},
        edit_uri="https://code.example/repo/edit/main/docs/",
    )
    site.write("overrides/glossary/index.html", "<p>{{ site.articles | length }} of our own</p>")
    site.entry("a")
    site.build()
    assert "1 of our own" in site.read("site/terms/index.html")
    assert 'href="https://code.example/repo/edit/main/glossary/a.yml"' in site.read(
        "site/terms/a/index.html"
    )


def test_sharing_the_themes_blocks_changes_no_page(site):
    for slug in ("a", "b", "index", "listed"):
        site.entry(slug, related=["c"])
    site.entry("c", limitations=["None."])
    site.write("overrides/.keep", "")
    theme = {"name": "material", "features": ["navigation.tabs", "navigation.footer"]}
    pages = []
    # An override switches the sharing off.
    for override in ({}, {"custom_dir": "overrides"}):
        site.configure(theme=theme | override, nav=["index.md", "terms/listed.md"])
        pages.append({file: file.read_text() for file in site.build().glob("terms/*/index.html")})
    assert len(pages[0]) == 5
    assert pages[0] == pages[1]


def test_a_hook_can_change_an_export_and_where_a_page_is_edited(site):
    hook = """
        def on_nav(nav, config, files):
            export = files.get_file_from_path("glossary.json")
            export.content_string = export.content_string.replace("Some", "Other")

        def on_page_markdown(markdown, page, config, files):
            page.edit_url = f"https://example.org/edit/{page.file.name}"
    """
    site.write("hook.py", hook)
    site.configure(hooks=["hook.py"])
    site.entry("a")
    site.entry("b")
    site.build()
    assert "Other words." in site.read("site/glossary.json")
    assert 'href="https://example.org/edit/b"' in site.read("site/terms/b/index.html")


def test_a_page_wins_over_the_redirect_of_an_alias(site):
    site.entry("a", aliases=["b"])
    site.write("docs/terms/b/index.md", "# Mine")
    assert "Mine" in (site.build() / "terms/b/index.html").read_text()


def test_a_search_plugin_replaces_our_search(site):
    site.configure(plugins=["search", "verified-glossary"])
    site.entry("a", aliases=["other name"])
    built = site.build()
    assert "other name" in site.read("site/search/search_index.json")
    assert not (built / "assets/glossary/search").exists()


def test_a_blogs_draft_stays_unpublished(site):
    site.configure(plugins=["blog", "verified-glossary"])
    site.entry("metric", **METRIC)
    front = "---\ndate: 2026-01-01\ndraft: true\n---\n"
    site.write("docs/blog/posts/a.md", f"{front}# Secret metric\n\n{METRIC['examples'][0]['text']}")
    built = site.build()
    ours = [*built.rglob("*.html"), *built.rglob("*.json")]
    assert [file for file in ours if "secret" in file.read_text().lower()] == []


def test_options_are_validated(site):
    site.configure(plugins=[{"verified-glossary": {"require": ["limits"]}}])
    with pytest.raises(ProjectError):
        site.audit()
    site.configure(plugins=[{"verified-glossary": {"entries": "gone", "contributing": "gone.md"}}])
    assert [problem.split()[1:4] for problem in site.problems()] == [
        ["`contributing`", "names", "no"],
        ["there", "is", "no"],
    ]


@pytest.mark.parametrize("page", ["terms/a.md", "terms/a/README.md", "terms.md"])
def test_a_page_is_never_replaced_by_a_generated_one(site, page):
    site.entry("a")
    site.write(f"docs/{page}", "Mine.")
    [problem] = site.problems()
    assert problem.startswith(f"docs/{page}:1:1: the glossary generates a page at this address")


def test_a_claim_added_by_another_plugin_is_judged(site):
    site.write("hook.py", "def on_page_markdown(text, **_): return text.replace('0.8', '0.9')")
    site.configure(hooks=["hook.py"])
    site.entry("metric", **METRIC)
    site.write("docs/index.md", METRIC["examples"][0]["text"])
    with pytest.raises(Abort):
        site.build()


def test_a_dirty_build_checks_and_refreshes_unchanged_pages(site):
    site.entry("metric", **METRIC)
    site.write("docs/index.md", "`TP = 1, FN = 2, FP = 0, TN = 0` `R ≈ 0.33`, a metric.")
    site.build()
    site.replace("glossary/metric.yml", "Some words", "New words")
    site.build(dirty=True)
    assert "New words" in site.read("site/index.html")
    site.replace("glossary/metric.yml", "TP / (TP + FN)", "0.8")
    with pytest.raises(Abort):
        site.build(dirty=True)


def test_a_term_page_does_not_grow_with_the_glossary(site):
    sizes = []
    for count in (20, 80):
        for number in range(count):
            site.entry(f"entry-{number:02}", note="A hub.")
        site.entry("hub")
        sizes.append((site.build() / "terms/hub/index.html").stat().st_size)
    assert sizes[1] - sizes[0] < 5
