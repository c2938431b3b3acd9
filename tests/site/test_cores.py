"""Sharing work among cores changes no result. Each runs apart, since pytest has threads."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

BUILD = "from mkdocs.__main__ import cli; cli(['build', '--strict'])"
ENTRIES = 150


def on_cores(count, code):
    start = f"import os; os.sched_getaffinity = lambda _: range({count})\n"
    return subprocess.run(
        [sys.executable, "-c", start + code],
        capture_output=True,
        text=True,
        check=False,
        timeout=120,
    )


def test_results_keep_their_order_and_come_from_every_core():
    code = """
from mcc_core.cores import map_on_cores
found = map_on_cores(lambda n: (n * n, os.getpid()), range(7), least=2)
print([square for square, _ in found], len({process for _, process in found}))
"""
    assert on_cores(4, code).stdout == "[0, 1, 4, 9, 16, 25, 36] 3\n"


def test_work_is_not_lost_when_a_copy_dies_or_fails():
    code = """
from mcc_core.cores import in_background
own = os.getpid()
print(in_background(lambda: "done" if os.getpid() == own else os._exit(1))())
in_background(lambda: 1 / 0)()
"""
    result = on_cores(2, code)
    assert result.stdout == "done\n"
    assert result.stderr.count("ZeroDivisionError") == 1


def test_work_is_done_here_if_there_can_be_no_copy():
    code = """
from mcc_core.cores import in_background
def refuse():
    raise BlockingIOError
os.fork = refuse
print(in_background(lambda: "done")())
"""
    assert on_cores(2, code).stdout == "done\n"


def test_a_copy_ends_if_its_result_is_never_fetched():
    # The copy holds the output open, so this returns only once it has ended.
    code = "from mcc_core.cores import *; wait = in_background(lambda: bytes(10**7)); os._exit(3)"
    assert on_cores(2, code).returncode == 3


@pytest.fixture
def large_site(site):
    site.write(
        "docs/index.md",
        "# Home\n\n[Data](terms/t7.json) on t3: `TP = 1, FN = 3, FP = 1, TN = 1`, `m2 = 0.25`.",
    )
    for number in range(ENTRIES):
        note = f"Unlike t{number // 2}, see [its example](m1.md#example-1)."
        site.entry(f"t{number}", aliases=[f"other {number}"], note=note)
    for number in range(30):
        site.metric(f"m{number}", "TP / (TP + FN)")
    return site


def test_a_site_is_the_same_on_one_core_and_on_three(large_site):
    builds = []
    for count in (1, 3):
        assert on_cores(count, BUILD).returncode == 0
        files = (large_site.root / "site").rglob("*.*")
        builds.append({file: file.read_bytes() for file in files})
    assert large_site.root / f"site/terms/other-{ENTRIES - 1}/index.html" in builds[0]
    assert builds[0] == builds[1]


def test_problems_come_back_from_every_core(large_site):
    large_site.replace("docs/index.md", "0.25", "0.26")
    for number in range(3):
        large_site.replace(f"glossary/m1{number}.yml", "  symbol:", "  range: [0, 0.9]\n  symbol:")
        large_site.write(f"glossary/t10{number}.yml", "term: [")
    result = on_cores(3, BUILD)
    assert result.returncode == 1
    assert result.stderr.count("outside its range") == result.stderr.count("not valid YAML") == 3
    assert "not 0.26; type 0.25" in result.stderr
