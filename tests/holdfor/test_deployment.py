import os
import subprocess
import sys
from datetime import timedelta

import pytest
import time_machine
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone

from holdfor import tasks
from tests.logins import person, signed_in

HTTPS = "https://holdfor.example.org"
LIVE = {"HOLDFOR_PUBLIC_URL": HTTPS, "HOLDFOR_LIVE_CALLING": "on"}
# Run with the real settings, which are read once for each process.
REQUESTS = """
from django.test import Client
client = Client(headers={"Host": "holdfor.example.org"})
for said in (None, "https", "http"):
    headers = {"X-Forwarded-Proto": said} if said else {}
    page = client.get("/sign-in/", headers=headers)
    hook = client.get("/hooks/inbound/1", headers=headers)
    secure = all(cookie["secure"] for cookie in page.cookies.values()) and bool(page.cookies)
    print(page.status_code, page.get("Location"), "Strict-Transport-Security" in page, secure,
          hook.status_code)
"""


@pytest.fixture
def holdfor(tmp_path):
    def run(*arguments, stdout=subprocess.PIPE, **environment):
        ours = ("HOLDFOR_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
        bare = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return subprocess.run(
            [sys.executable, "-c", "from holdfor.cli import main; main()", *arguments],
            env=bare | {"HOLDFOR_DATA": str(tmp_path / "data"), **environment},
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
        )

    return run


def test_a_new_installation_has_its_own_secret_no_logins_and_a_clean_check(holdfor, tmp_path):
    assert holdfor("migrate").returncode == 0
    assert (tmp_path / "data/secret-key").stat().st_mode & 0o077 == 0
    checked = holdfor("check", "--deploy", "--fail-level", "DEBUG", **LIVE)
    assert checked.returncode == 0, checked.stderr
    assert "The admins are: none yet" in holdfor("recover", "admin").stderr


def test_there_is_no_secret_until_there_is_an_installation(holdfor):
    assert "SECRET_KEY" in holdfor("check", "--deploy", HOLDFOR_PUBLIC_URL=HTTPS).stderr


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"HOLDFOR_LIVE_CALLING": "on"}, "needs an https"),
        ({"HOLDFOR_PUBLIC_URL": "holdfor.example.org"}, "must start with https://"),
        (LIVE | {"HOLDFOR_SECRET_KEY": "changeme"}, "at least 50"),
        ({"HOLDFOR_PUBLIC_URL": f"{HTTPS}:port"}, "cannot be read"),
        ({"DATABASE_URL": "postgres://holdfor:a/b@127.0.0.1/holdfor"}, "write / as %2F"),
        ({"DATABASE_URL": "postgres://%2Fno-such-folder/holdfor"}, "database cannot be used"),
        ({"HOLDFOR_IDLE_MINUTES": "0"}, "from 1 to 480"),
    ],
)
def test_an_unsafe_setting_stops_it_starting(holdfor, environment, cause):
    refused = holdfor("migrate", **environment)
    assert refused.returncode == 1
    assert cause in refused.stderr
    assert "Traceback" not in refused.stderr


@pytest.mark.parametrize(("port", "tls"), [("465", "True False"), ("587", "False True")])
def test_mail_on_port_465_has_tls_from_the_start(holdfor, port, tls):
    ask = "from django.core import mail; c = mail.get_connection(); print(c.use_ssl, c.use_tls)"
    environment = {"HOLDFOR_SMTP_PORT": port, "HOLDFOR_SECRET_KEY": "for this test"}
    assert holdfor("shell", "--no-imports", "-c", ask, **environment).stdout.strip() == tls


def test_behind_a_proxy_no_page_loops_and_no_webhook_is_redirected(holdfor):
    environment = {"HOLDFOR_PUBLIC_URL": HTTPS, "HOLDFOR_SECRET_KEY": "for this test"}
    assert holdfor("shell", "--no-imports", "-c", REQUESTS, **environment).stdout.splitlines() == [
        "200 None True True 405",
        "200 None True True 405",
        f"301 {HTTPS}/sign-in/ False False 405",
    ]


@pytest.mark.parametrize("address", ["https://HoldFor.Example.org", f"{HTTPS}:443/"])
def test_a_form_is_accepted_however_the_public_address_was_written(holdfor, address):
    send = f"""
from django.middleware.csrf import CsrfViewMiddleware
from django.test import RequestFactory
browser = RequestFactory(headers={{"Host": "127.0.0.1", "Origin": "{HTTPS}"}})
request = browser.post("/sign-in/", {{"csrfmiddlewaretoken": "a" * 32}})
request.COOKIES["csrftoken"] = "a" * 32
print(CsrfViewMiddleware(print).process_view(request, print, (), {{}}))
"""
    environment = {"HOLDFOR_PUBLIC_URL": address, "HOLDFOR_SECRET_KEY": "for this test"}
    assert holdfor("shell", "--no-imports", "-c", send, **environment).stdout == "None\n"


def test_a_database_password_may_hold_a_hash_sign(holdfor):
    ask = "from django.db import connection as c; print(c.settings_dict['PASSWORD'], c.vendor)"
    address = "postgres://holdfor:pa#ss@127.0.0.1/holdfor"
    asked = holdfor("shell", "--no-imports", "-c", ask, DATABASE_URL=address)
    assert asked.stdout == "pa#ss postgresql\n"


def test_createsuperuser_says_what_to_run(holdfor):
    refused = holdfor("createsuperuser", "--username", "admin")
    assert (refused.returncode, "holdfor setup_link" in refused.stderr) == (1, True)


@pytest.mark.parametrize("command", [["--help"], ["import", "docs/sample-list.csv", "--dry-run"]])
def test_a_closed_pipe_ends_a_command_quietly(holdfor, command):
    reader, writer = os.pipe()
    os.close(reader)
    ended = holdfor(*command, stdout=writer)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (141, "")


def test_pages_are_never_stored_and_run_nothing_inline(practice):
    page = signed_in(person(practice)).get("/")
    assert "no-store" in page["Cache-Control"]
    policy = page["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy


def test_a_webhook_passes_through_none_of_the_pages_middleware(db, client):
    response = client.post("/hooks/inbound/1")
    assert response.status_code == 403
    assert not hasattr(response.wsgi_request, "session")
    assert client.post("/hooks/nothing").status_code == 404


def test_health_follows_each_worker(practice, client):
    def health():
        response = client.get("/health", headers={"Host": "holdfor.internal"})
        return response.status_code, response.json()

    tasks.sweep()
    assert health() == (503, {"database": "ok", "calls_worker": "ok", "alerts_worker": "down"})
    tasks.sweep_alerts()
    assert health()[0] == 200
    with time_machine.travel(timezone.now() + timedelta(seconds=61)):
        assert health()[1]["calls_worker"] == "down"


def gone(*arguments):
    raise OperationalError("password authentication failed for user holdfor")


def test_health_says_when_the_database_is_down_and_no_more(db, client):
    with connection.execute_wrapper(gone):
        response = client.get("/health")
    assert (response.status_code, response.json()) == (503, {"database": "down"})


def full(execute, statement, *arguments):
    if statement.startswith(("INSERT", "UPDATE", "DELETE")):
        raise OperationalError("database or disk is full")
    return execute(statement, *arguments)


def test_health_and_the_board_say_when_nothing_can_be_written(practice):
    client = signed_in(person(practice))
    client.raise_request_exception = False
    with connection.execute_wrapper(full):
        board, health = client.get("/"), client.get("/health")
    assert (board.status_code, "disk may be full" in board.text) == (503, True)
    assert (health.status_code, health.json()["database"]) == (503, "cannot write")


def test_health_says_when_the_disk_is_nearly_full(db, client, monkeypatch):
    assert client.get("/health").status_code == 200
    monkeypatch.setattr("operations.health.LEAST_FREE_MEGABYTES", 10**12)
    response = client.get("/health")
    assert (response.status_code, response.json()) == (503, {"database": "disk full"})


def test_a_refusal_or_a_fault_gets_a_page_that_says_what_to_do(practice):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False)
    client.force_login(person(practice))
    assert "for admins" in client.get("/staff/").text
    assert "no such page" in client.get("/patients/999/").text
    assert "not saved" in client.post("/today/").text
    assert "does not know" in client.get("/sign-in/", headers={"Host": "another.example"}).text
    with connection.execute_wrapper(gone):
        assert "cannot use its database" in client.get("/").text
    with connection.execute_wrapper(lambda *arguments: 1 / 0):
        assert "Something went wrong" in client.get("/").text
