"""Behind nginx with HTTPS, set up as docs/hosting.md says."""

import re
import shutil
import socket
import subprocess

import pytest
from playwright.sync_api import expect

from gamechest._server.routes.key_cookie import MOST_KEYS
from tests.support.postgres import free_port
from tests.support.server import SERVE, Server
from tests.support.sockets import eventually
from tests.web.test_together import invite, join, take_turns

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def proxied(tmp_path, request):
    if not NGINX:
        pytest.skip("nginx is not installed")
    port, manual = free_port(), (request.config.rootpath / "docs/hosting.md").read_text("utf-8")
    url = f"https://games.example.org:{port}"
    certify = "req -x509 -newkey rsa:2048 -nodes -subj /CN=games -keyout key.pem -out chain.pem"
    subprocess.run(["openssl", *certify.split()], cwd=tmp_path, check=True, capture_output=True)
    with Server(tmp_path, (*SERVE, "--url", url)) as server:
        site = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace(":8470", f":{server.port}").replace("/etc/ssl/games", str(tmp_path))
        scratch = "".join(
            f"{kind}_temp_path {kind};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {}"
            f"http {{ access_log access.log; {scratch} {site} }}"
        )
        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                eventually(lambda: is_listening(port), seconds=20)
                yield server, url
            finally:
                nginx.terminate()


def test_two_devices_play_through_the_proxy_and_its_log_holds_no_key(new_device, proxied):
    server, url = proxied
    host, guest = (new_device(on=server, ignore_https_errors=True) for _ in range(2))
    host.origin = url
    link = invite(host)
    assert link.startswith(f"{url}/t/")
    expect(host.page.locator(".address")).to_have_text(url.removeprefix("https://"))
    join(guest, link)
    take_turns(host, guest)
    keys = [
        d.page.evaluate("JSON.parse(localStorage['gamechest.keys'])[0].key") for d in (host, guest)
    ]
    log = (server.folder / "access.log").read_text()
    assert "/enter" in log
    assert not any(key in log for key in keys)


@pytest.mark.long
def test_a_full_cookie_of_keys_passes_the_proxy_and_is_kept_for_https(new_device, proxied):
    server, url = proxied
    device = new_device(on=server, ignore_https_errors=True)
    device.origin = url
    keys = [{"table": f"{n:032}", "key": f"{n:032}", "used": n} for n in range(1, 2 * MOST_KEYS)]
    device.visit("/healthz")
    device.page.evaluate("(keys) => localStorage['gamechest.keys'] = JSON.stringify(keys)", keys)
    for _ in range(2):
        device.visit("/t/none")
        device.page.wait_for_selector(".notice")
        stored = device.page.evaluate("JSON.parse(localStorage['gamechest.keys'])")
        device.page.evaluate("localStorage.clear()")
    assert [each["key"] for each in stored] == [each["key"] for each in keys[::-1][:MOST_KEYS]]
    assert [cookie["secure"] for cookie in device.context.cookies()] == [True, True]
