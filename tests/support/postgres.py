"""A PostgreSQL of the tests' own, in a temporary folder and on a free port of this computer."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

PASSWORD = "never-printed"


def postgres_programs():
    """The folder that holds initdb and pg_ctl, or None. Debian keeps it off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in reversed(found) if path), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="gamechest-pg-")), free_port()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--username=chest", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", f"--log={self.folder}/log", f"--options={settings}")

    def crash(self):
        """Ends every process at once, so that the next start must recover from the log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self):
        name, url = f"games_{secrets.token_hex(4)}", f"postgresql://chest:{PASSWORD}@127.0.0.1"
        with psycopg.connect(f"{url}:{self.port}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{url}:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, *arguments, f"--pgdata={self.folder}/data"]
        done = subprocess.run(
            command, user=self._user, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
