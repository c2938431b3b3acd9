from urllib.request import ProxyHandler, build_opener

import pytest


@pytest.mark.parametrize("flags", [[], ["--dirty"]])
def test_serve_shows_a_wrong_number_and_recovers(site, flags):
    site.entry("a", note="`TP = 4, FN = 1, FP = 2, TN = 9` `N = 16`")
    with site.served(*flags) as (address, logs):
        assert logs("Serving on")
        site.replace("glossary/a.yml", "N = 16", "N = 17")
        assert logs("glossary/a.yml:3:42: `N` is 16, not 17")
        site.replace("glossary/a.yml", "N = 17", "N + 2 = 18")
        assert logs("Reloading browsers")
        page = build_opener(ProxyHandler({})).open(f"http://{address}/terms/a/").read()
        assert b">18</a>" in page


def test_serve_frees_an_earlier_build_without_waiting_for_another(site):
    hook = """
    import logging, weakref

    def on_pre_build(config):
        audit = config.plugins["verified-glossary"].audit
        audit.itself = audit
        weakref.finalize(audit, logging.getLogger("mkdocs").info, "An audit was freed")
    """
    site.write("watch.py", hook)
    site.configure(hooks=["watch.py"])
    site.entry("a")
    with site.served() as (_, logs):
        assert logs("Serving on")
        site.entry("b")
        assert logs("An audit was freed")
