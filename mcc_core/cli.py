"""The command `glossary`. Each subcommand's module is imported only when it is run."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

from mcc_core.collector import collect_seldom
from mcc_core.commands import CommandError


def main(argv: Sequence[str] | None = None) -> int:
    # What is printed goes into entries and pages, which are UTF-8 whatever the system's default.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    parser = _parser()
    namespace, extra = parser.parse_known_args(argv)
    if extra:
        parser.error(f"did not expect {' '.join(extra)}; put the data or a term in quotes")
    arguments = vars(namespace)
    collect_seldom()
    # NumPy and SciPy would each start threads that keep the other cores busy, for no work of ours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    command = import_module(f"mcc_core.commands.{arguments.pop('command')}")
    try:
        return int(command.run(**arguments))
    except BrokenPipeError:
        return 1
    except (CommandError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else error
        print(f"glossary: {cause}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="glossary", description="Work on a verified glossary.")
    commands = parser.add_subparsers(dest="command", required=True)
    in_site = argparse.ArgumentParser(add_help=False)
    in_site.add_argument("-f", "--config-file", type=Path, help="default: ./mkdocs.yml")

    def add(name: str, summary: str, *parents: argparse.ArgumentParser) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, parents=parents)

    check = add("check", "give the build's verdict without building", in_site)
    check.add_argument("--format", dest="style", choices=("text", "github", "json"), default="text")

    calc = add("calc", "print the values of formulas, with their intervals", in_site)
    calc.add_argument(
        "data",
        help='in quotes: inputs, as in "k=40 n=70"; columns, as in "x=[1, 2] y=[3, 5]"; '
        'or a matrix, as in "TP=50 FN=50 FP=50 TN=850" or "45 3 2 / 4 38 5 / 1 6 41"',
    )
    calc.add_argument("expression", nargs="?", help="default: every formula that runs on the data")
    calc.add_argument("--plain", action="store_true", help="use the standard published intervals")
    calc.add_argument("--format", dest="style", choices=("text", "example", "json"), default="text")

    add("new", "start an entry", in_site).add_argument("term")
    add("init", "start a glossary site").add_argument("folder", type=Path, metavar="DIR")
    return parser
