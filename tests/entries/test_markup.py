import pytest
from hypothesis import given
from hypothesis import strategies as st

from mcc_core.entries.markup import Element, html_of, one_line, parse_html

SIMPLE = ["<p>", "</p>", "<code>", "</code>", "<li>", "</em>", "a", " ", "\n", "&amp;", "&", ">"]
SIMPLE += ['<td style="a: b;">', "</td>", "<hr>", '<a href="?a&amp;b&c" id="">', '</a id="x">', "<tr>"]  # fmt: skip
SIMPLE += ['<svg viewBox="0 1">', "<g/>", "<br />", "</g/>", "<x-y2>", "<title>", "<style>"]  # fmt: skip
ODD = ["<", "<!--", "-->", "<![x]>", "</>", "<br/>", '<a b="<">', "<script>", "</script>", "<?", "<td>", "\r"]  # fmt: skip


def shape(node):
    if not isinstance(node, Element):
        return node
    return node.tag, node.attributes, list(map(shape, node.children))


@given(st.lists(st.sampled_from(SIMPLE + ODD), max_size=12).map("".join))
def test_a_tree_writes_itself_back(markup):
    assert html_of(parse_html(markup), {}) == markup


@given(st.lists(st.sampled_from(SIMPLE), max_size=12).map("".join))
def test_the_short_way_reads_what_the_parser_does(markup):
    *_, (_, *parsed) = shape(parse_html("<!---->" + markup))
    assert shape(parse_html(markup)) == ("", {}, parsed)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<abbr title="the <pre> tag">x</abbr> y', "x y"),
        ("<p>a<!-- b --><script>if (a<b) c</script></p><p>d &lt; e</p>", "a d < e"),
        ("<textarea><b></textarea>a<b>b</b><br>c", "ab c"),
        ("<b>" * 5000 + "deep", "deep"),
    ],
    ids=["attribute", "unseen", "inline", "deep"],
)
def test_text(markup, text):
    assert one_line(parse_html(markup)) == text
