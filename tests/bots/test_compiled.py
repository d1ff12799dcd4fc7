"""Where compiled kernels are kept."""

import os
import subprocess
import sys

import pytest

KERNELS = """
from gamechest._bots.compiled import kernel

@kernel("int64(int64)")
def triangle(count):
    return count + triangle(count - 1) if count else 0
"""
CALL = "import kernels as k; print(k.triangle(4), len(k.triangle.stats.cache_hits))"


def call(install, cache):
    """The answer, and whether it came from the cache."""
    names = ("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR")
    env = os.environ | dict.fromkeys(names, str(cache))
    done = subprocess.run([sys.executable, "-c", CALL], cwd=install, env=env, capture_output=True)
    assert done.stderr == b""
    return done.stdout.split()


@pytest.fixture
def install(tmp_path):
    """A file in the way blocks even root, which permissions would not."""
    (tmp_path / "kernels.py").write_text(KERNELS)
    (tmp_path / "__pycache__").touch()
    return tmp_path


def test_a_read_only_install_compiles_once_into_the_users_cache(install, tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    assert [call(install, cache) for _ in range(2)] == [[b"10", b"0"], [b"10", b"1"]]


def test_with_nowhere_to_write_it_compiles_each_time(install):
    assert call(install, install / "__pycache__") == [b"10", b"0"]
