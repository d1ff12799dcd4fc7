import pytest

import gamechest


@pytest.fixture
def read(tmp_path):
    """The entries of a file with this text, or these bytes. Its name gives nothing away."""

    def entries(content, name="games.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(gamechest.read_games(path))

    return entries
