"""A Dask cluster of the test's own, on this computer."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from gamechest import GamechestError, simulate
from tests.support.postgres import free_port

CLUSTER = """
import sys, distributed
if __name__ == "__main__":
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    ) as cluster:
        print(cluster.scheduler_address, flush=True)
        sys.stdin.read()
"""


@contextmanager
def cluster_in(folder):
    (folder / "cluster.py").write_text(CLUSTER)
    pipe, command = subprocess.PIPE, [sys.executable, "cluster.py"]
    with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True) as cluster:
        yield cluster.stdout.readline().strip()


@pytest.mark.slow
def test_a_worker_killed_midway_leaves_the_report_unchanged(tmp_path):
    notes, mark, here = str(tmp_path / "moves"), str(tmp_path / "killed"), os.getpid()

    def doomed(seen):
        """Once the job is well under way, it kills the Dask worker whose child it runs in."""
        import random

        if here not in (os.getpid(), os.getppid()):
            with Path(notes).open("a") as file:
                file.write(".")
            if Path(notes).stat().st_size > 1000 and not Path(mark).exists():
                Path(mark).write_text(str(Path(notes).stat().st_size))
                os.kill(os.getppid(), signal.SIGKILL)
        return random.choice(seen.moves)

    with cluster_in(tmp_path) as address:
        far = simulate("mancala", 200, [doomed, 0], seed=2, rotate=True, scheduler=address)
    assert 1000 < int(Path(mark).read_text()) < Path(notes).stat().st_size / 2
    assert far == simulate("mancala", 200, [doomed, 0], seed=2, rotate=True, workers=1)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr("gamechest._lab.executors._CONNECT_SECONDS", 0.2)
    with pytest.raises(GamechestError, match=r"127\.0\.0\.1:\d+ does not answer"):
        simulate("mancala", 1, scheduler=f"tcp://127.0.0.1:{free_port()}")


def test_a_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(GamechestError, match=r"extra 'cluster'.* install .*dask\[distributed\]"):
        simulate("mancala", 1, scheduler="anywhere")
