import os
import secrets

import pytest
from argon2 import PasswordHasher, profiles
from sqlalchemy import create_engine

from brawler.bench.postgres import NoPostgresError, temporary_postgres
from tests.accounts.visitors import Server
from tests.online.wires import Wires


@pytest.fixture(scope="session")
def postgres():
    try:
        with temporary_postgres() as url:
            yield url
    except NoPostgresError as error:
        (pytest.fail if os.environ.get("BRAWLER_TESTS_NEED_POSTGRES") else pytest.skip)(str(error))


@pytest.fixture(params=["sqlite", "postgresql"])
def new_database(request, tmp_path):
    """Makes the URL of an empty one."""

    def make():
        name = f"test_{secrets.token_hex(4)}"
        if request.param == "sqlite":
            return f"sqlite:///{tmp_path / name}"
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return url.replace("/postgres?", f"/{name}?")

    url = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    return make


@pytest.fixture
def start_server(monkeypatch):
    cheap = PasswordHasher.from_parameters(profiles.CHEAPEST)
    monkeypatch.setattr("brawler.server.site.context.PasswordHasher", lambda: cheap)
    monkeypatch.setattr("brawler.server.store.grants.INTERVAL", 1)
    with Wires() as wires:
        yield lambda *given, **options: Server(wires.server(*given, **options), wires.site)


@pytest.fixture
def server(start_server, new_database):
    return start_server(new_database())
