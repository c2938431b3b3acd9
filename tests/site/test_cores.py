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
from multiprocessing import Barrier
from mcc_core.cores import map_on_cores
three_at_once = Barrier(3)
def work(n):
    three_at_once.wait(timeout=60)
    return n * n, os.getpid()
found = map_on_cores(work, range(6), least=2)
print([square for square, _ in found], len({process for _, process in found}))
"""
    assert on_cores(4, code).stdout == "[0, 1, 4, 9, 16, 25] 3\n"


def test_the_shares_of_a_copy_that_dies_are_done_again():
    code = """
from multiprocessing import Event
from mcc_core.cores import start_on_cores
own, has_taken_one = os.getpid(), Event()
def work(n):
    if os.getpid() != own:
        has_taken_one.set()
        os._exit(1)
    return -n
results = start_on_cores(work, range(1000), least=2)
print(has_taken_one.wait(timeout=60), results() == list(range(0, -1000, -1)))
"""
    assert on_cores(2, code).stdout == "True True\n"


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


def test_a_hook_sees_the_trials_problems_unless_it_asks_to_run_beside_them(large_site):
    large_site.replace("glossary/m1.yml", "  symbol:", "  range: [0, 0.9]\n  symbol:")
    hook = """
from mkdocs.plugins import event_priority
from mcc_core.site.plugin import WHILE_FORMULAS_ARE_TRIED
{}
def on_pre_build(config):
    print(__name__, len(config.plugins["verified-glossary"].audit.problems))
"""
    large_site.write("usual.py", hook.format(""))
    large_site.write("early.py", hook.format("@event_priority(WHILE_FORMULAS_ARE_TRIED)"))
    large_site.configure(hooks=["usual.py", "early.py"])
    result = on_cores(2, BUILD)
    assert result.stdout.splitlines()[:2] == ["early.py 0", "usual.py 1"]
    assert result.returncode == 1
