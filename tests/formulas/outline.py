"""MathML on one line, with braces round what is stacked, raised or under a root."""

import xml.etree.ElementTree as ET

LAYOUTS = {
    "mfrac": "{{{}}}/{{{}}}",
    "binomial": "{{{}}}{{{}}}",
    "msup": "{}^{{{}}}",
    "msub": "{}_{{{}}}",
    "munder": "{}_{{{}}}",
    "munderover": "{}_{{{}}}^{{{}}}",
    "mtr": "{} {}; ",
}


def outline(markup):
    def text(element):
        parts = [text(child) + (child.tail or "") for child in element]
        if layout := LAYOUTS.get(
            "binomial" if element.get("linethickness") == "0" else element.tag
        ):
            assert len(parts) == layout.count("{}")
            return layout.format(*parts)
        inner = (element.text or "") + "".join(parts)
        if slot := element.get("data-slot"):
            return f"#{slot}"
        return f"√{{{inner}}}" if element.tag == "msqrt" else inner

    whole = text(ET.fromstring(f"<math>{markup}</math>"))
    return whole.replace("\u2062", "").replace("\xa0", " ").strip()
