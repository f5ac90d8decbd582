"""A PostgreSQL server of one's own, in a temporary folder, that takes only local sockets."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory


class NoPostgresError(Exception):
    pass


def postgres_program(name: str) -> str:
    """Raises NoPostgresError. Debian keeps most of them off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    if not (found := str(debians[-1]) if debians else shutil.which(name)) or os.name == "nt":
        raise NoPostgresError(f"needs PostgreSQL's {name}, on Linux or macOS")
    if not find_spec("psycopg"):
        raise NoPostgresError("needs the postgres extra")
    return found


@contextmanager
def temporary_postgres() -> Iterator[str]:
    """Yields its URL. Raises NoPostgresError."""
    initdb, pg_ctl = postgres_program("initdb"), postgres_program("pg_ctl")
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    with TemporaryDirectory(prefix="pg") as folder:

        def run(*command: str) -> None:
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run(initdb, "-D", "data", "-U", "brawler", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        options = f"-c listen_addresses= -k {folder}"
        run(pg_ctl, "-D", "data", "-l", "log", "-o", options, "-w", "start")
        try:
            yield f"postgresql://brawler@/postgres?host={folder}"
        finally:
            run(pg_ctl, "-D", "data", "-m", "immediate", "stop")
