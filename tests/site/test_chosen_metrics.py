"""The options that say which metrics lead, and what each field calls them."""

import pytest


@pytest.fixture
def with_options(site):
    site.metric("hits", "TP / (TP + FN)", aliases=["catch rate", "CR", "yield"])
    site.metric("alarms", "FP / (FP + TN)", aliases=["yield"])
    site.metric("accuracy", "(TP + TN) / N")
    site.entry("prose", aliases=["mere words"])

    def configure(**options):
        site.configure(plugins=[{"verified-glossary": options}])
        return site

    return configure


def test_defaults_that_a_site_lacks_are_left_out(with_options):
    audit = with_options().audit()
    [field] = audit.chosen.fields
    assert audit.problems == []
    assert (field.roles["headline"], field.roles["leading"]) == ([], ["accuracy"])


def test_a_field_takes_the_sites_roles_but_for_its_own(with_options):
    fishing = {"title": "Fishing", "headline": "Catch rate", "names": ["catch rate", "CR"]}
    site = with_options(headline="alarms", leading=["CR", "hits"], fields={"fishing": fishing})
    chosen = site.audit().chosen
    [field] = chosen.fields
    assert chosen.roles["headline"] == ["alarms"]
    assert (field.roles["headline"], field.roles["leading"]) == (["hits"], ["hits"])
    assert field.names == {"hits": ["catch rate", "CR"]}


@pytest.mark.parametrize(
    ("options", "typed", "message"),
    [
        ({"headline": "hist"}, "hist", "no metric is called `hist`; did you mean `hits`?"),
        ({"leading": ["hits", "mere words"]}, "mere words", "an entry with a formula"),
        ({"per_class": ["yield"]}, "yield", "is a name of alarms and hits"),
        ({"leading_scores": ["hits"]}, "hits", "name a formula of the columns actual and score"),
        ({"paired_test": "CR"}, "CR", "name a formula of the inputs only_A and only_B"),
        ({"what_if": "alarms"}, "alarms", "name a metric with `calculator.set_to`"),
        ({"fields": {"a": {"title": "A", "names": ["haul"]}}}, "haul", "add it to the aliases"),
    ],
)
def test_a_wrong_name_is_refused_at_its_place(with_options, options, typed, message):
    site = with_options(**options)
    [problem] = site.audit().problems
    assert message in str(problem)
    assert problem.place.path == "mkdocs.yml"
    assert problem.place.source_line[problem.place.column - 1 :] == typed
