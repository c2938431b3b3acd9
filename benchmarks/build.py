"""Cold builds and checks of made-up glossaries, beside Material and Zensical."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.commands import cost_of, costs_in_turn
from benchmarks.corpus import make_terms, write_ours, write_peers

COMPARED = (100, 1000, 5000)
RUNS = 7
LARGEST = 10_000
PEERS = {"Material": "mkdocs build", "Zensical": "zensical build"}


def main() -> None:
    seed = secrets.randbits(32)
    print(f"Seed {seed}. Medians of {RUNS}, but one run with formulas or tooltips.\n")
    columns = {size: _measure(size, seed) for size in (*COMPARED, LARGEST)}
    print(f"| entries | {' | '.join(f'{size:,}' for size in columns)} |")
    print("|---|" + "--:|" * len(columns))
    for row in columns[COMPARED[0]]:
        cells = (f"{column[row]:.2f}" if row in column else "" for column in columns.values())
        print(f"| {row} | {' | '.join(cells)} |")


def _measure(size: int, seed: int) -> dict[str, float]:
    terms, peers = make_terms(size, seed), PEERS if size in COMPARED else {}
    with TemporaryDirectory() as scratch:
        ours, checked, formulas, plain, tooltips = (Path(scratch, name) for name in "abcde")
        write_ours(ours, terms)
        write_ours(checked, terms, "examples")
        if peers:
            write_peers(plain, terms, with_tooltips=False)
        jobs = [("mkdocs build", ours), ("glossary check", checked)]
        build, check, *others = costs_in_turn([*jobs, *((c, plain) for c in peers.values())], RUNS)
        output = sum(file.stat().st_size for file in ours.glob("site/**/*") if file.is_file())
        rows = {
            "Our build, s": build.seconds,
            "Its peak memory, MB": build.peak_megabytes,
            "Its output, MB": output / 1e6,
            "`glossary check` with an example in each entry, s": check.seconds,
        }
        if not peers:
            return rows
        write_ours(formulas, terms, "formulas")
        rows["Our build with formulas, s"] = cost_of("mkdocs build", formulas).seconds
        write_peers(tooltips, terms, with_tooltips=True)
        slow = [cost_of(command, tooltips) for command in peers.values()]
    for kind, costs in ("plain pages", others), ("tooltips", slow):
        times = {f"{peer}, {kind}, s": c.seconds for peer, c in zip(peers, costs, strict=True)}
        rows |= times | {f"Our build ÷ the faster, {kind}": build.seconds / min(times.values())}
    rows["Our check ÷ Material's plain build"] = check.seconds / rows["Material, plain pages, s"]
    return rows


if __name__ == "__main__":
    main()
