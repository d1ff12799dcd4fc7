import os
import re
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect

import gamechest
from tests.support.device import SIZES, Device, chromium
from tests.support.lag import LAGS
from tests.support.pocket import GAMES, PocketDevice, StaticHost, build_site
from tests.support.pocket_server import PocketServer
from tests.support.postgres import Postgres, postgres_programs
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LONG_TIMEOUT = 1800
SLOW_FIXTURES = {"browser", "own_server"}
BOTH_EDITIONS = re.compile(
    r"tests/(games/\w+/test_(board|one_screen)|server/test_secrets"
    r"|web/test_(lessons|playing|coach|practice|files))\.py"
)


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="thousands of games, every screen size")
    parser.addoption("--quick", action="store_true", help="no browser or PostgreSQL; 1-2 minutes")
    parser.addoption("--lag", choices=LAGS, help="only browser tests, with one side slow")
    parser.addoption("--pocket", action="store_true", help="the shared suites, on that edition")


def pytest_configure(config):
    if config.getoption("--pocket"):  # where the first answer waits for Python to start
        expect.set_options(timeout=30_000)


def runs_in_a_pocket(item):
    name = item.nodeid.replace("_", "-")
    if any(game in name for game in gamechest.games() if game not in GAMES):
        return False
    return bool(BOTH_EDITIONS.match(item.nodeid)) and "server" in item.fixturenames


def needs_postgres(item):
    """Some fixtures ask for it only when their parameter says so."""
    return "postgres" in item.fixturenames or "postgres" in item.name.partition("[")[2]


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("long") and not config.getoption("--long"):
            return False
        if config.getoption("--pocket"):
            return runs_in_a_pocket(item)
        if config.getoption("--quick"):
            is_slow = item.get_closest_marker("slow") or SLOW_FIXTURES & set(item.fixturenames)
            return not (is_slow or needs_postgres(item))
        return "browser" in item.fixturenames or not config.getoption("--lag")

    config.hook.pytest_deselected(items=[it for it in items if not is_wanted(it)])
    items[:] = filter(is_wanted, items)
    if config.getoption("--long"):
        for item in items:
            item.add_marker(pytest.mark.timeout(LONG_TIMEOUT))


def pytest_generate_tests(metafunc):
    is_long = metafunc.config.getoption("--long")
    for name, few in [("size", ["phone", "desktop"]), ("whole_game_size", ["phone"])]:
        if name in metafunc.fixturenames:
            metafunc.parametrize(name, list(SIZES) if is_long else few)


@pytest.fixture(scope="session")
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(scope="session")
def data():
    """The folder of real game files, which are not ours to ship."""
    folder = os.environ.get("GAMECHEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("GAMECHEST_DATA does not name the folder of real game files")
    return Path(folder)


def scope_of_a_server(fixture_name, config):
    return "function" if config.getoption("--pocket") else "session"


@pytest.fixture(scope=scope_of_a_server)
def server(tmp_path_factory, request):
    if request.config.getoption("--pocket"):
        yield PocketServer(*map(request.getfixturevalue, ("new_pocket", "host")))
        return
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may kill."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if not postgres_programs():
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def two_servers(postgres, tmp_path_factory):
    """They share one PostgreSQL."""
    folder, database = tmp_path_factory.mktemp("two"), postgres.new_database()
    with Server(folder, database=database) as one, Server(folder, database=database) as other:
        yield one, other
    assert "Traceback" not in one.log.read_text()


@pytest.fixture(params=["sqlite", "postgres"])
def either(request):
    """A server on each kind of database."""
    if request.param == "sqlite":
        return request.getfixturevalue("server")
    return request.getfixturevalue("two_servers")[0]


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty one of each kind, as --db takes it."""
    if request.param == "sqlite":
        return tmp_path / "a folder %s?" / "games.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def browser(request):
    with chromium() as running, pytest.MonkeyPatch.context() as patch:
        if lag := request.config.getoption("--lag"):
            LAGS[lag](patch)
        yield running


@pytest.fixture(scope="session")
def axe(request):
    source = request.config.rootpath / "node_modules/axe-core/axe.min.js"
    if not source.exists():
        pytest.skip("axe is not installed: run npm ci")
    return source.read_text("utf-8")


@pytest.fixture
def new_device(browser, server):
    """Makes devices, each with its own storage. An error on any of their pages fails the test."""
    if isinstance(server, PocketServer):
        yield server.new_device
        return
    devices = []

    def make(size="desktop", on=server, **settings):
        devices.append(Device(browser, on, size, **settings))
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [error for device in devices for error in device.errors] == []


@pytest.fixture(scope="session")
def pocket_site(tmp_path_factory, worker_id):
    """Built once for all of pytest's processes."""
    if not shutil.which("npm"):
        pytest.skip("building the pocket edition needs Node")
    own = tmp_path_factory.getbasetemp()
    site = (own if worker_id == "master" else own.parent) / "pocket"
    with FileLock(site.with_suffix(".lock")):
        return site if site.exists() else build_site(site)


@pytest.fixture
def host(pocket_site):
    with StaticHost(pocket_site) as running:
        yield running


@pytest.fixture
def new_pocket(browser, host):
    """As `new_device`, for the pocket edition. With a `profile`, its storage outlasts it."""
    devices = []

    def make(size="desktop", profile=None, **settings):
        devices.append(
            PocketDevice.with_profile(browser, host, profile)
            if profile
            else PocketDevice(browser, host, size, **settings)
        )
        return devices[-1]

    yield make
    for device in devices:
        device.context.close()
    assert [error for device in devices for error in device.errors] == []
