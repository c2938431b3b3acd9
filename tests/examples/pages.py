"""Pieces of Markdown for the tests of examples."""

E = "`TP = 40, FN = 30, FP = 10, TN = 120` gives `N = 200`.\n\n"
"""An open example, whose MCC is 0.5447 and recall 0.5714."""


def grid(*rows):
    """A table from rows such as "Model, MCC"."""
    header, *body = (row.split(", ") for row in rows)
    lines = [header, ["---"] * len(header), *body]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def messages(found):
    return [str(problem.fault) for problem in found.problems]
