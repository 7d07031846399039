"""A tiny TwiML application, a scripted party and a clock, for trying the network alone."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import parse_qsl

import pytest
from twilio.http.http_client import TwilioHttpClient
from twilio.request_validator import RequestValidator
from twilio.rest import Client

from rehearsal.network import Faults, Network, Over, Pickup, Silence

ACCOUNT, TOKEN = "AC" + "a" * 32, "first-token"
OTHER_ACCOUNT, OTHER_TOKEN = "AC" + "b" * 32, "second-token"
PATIENT, PRACTICE, RECEPTION = "+447700900123", "+441632960001", "+441632960002"
START = datetime(2027, 3, 11, 10, 0, tzinfo=UTC)
EVERY_EVENT = ["initiated", "ringing", "answered", "completed"]


@dataclass
class Request:
    method: str
    path: str
    target: str
    fields: dict
    headers: dict

    def signed_for(self, origin):
        form = self.fields if self.method == "POST" else {}
        expected = RequestValidator(TOKEN).compute_signature(origin + self.target, form)
        return self.headers["X-Twilio-Signature"] == expected


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
        fields = dict(parse_qsl(body or query, keep_blank_values=True))
        request = Request(self.command, path, self.path, fields, dict(self.headers))
        self.server.requests.append(request)
        page = self.server.pages.get(path, (204, {}, ""))
        page = page(request) if callable(page) else page
        if isinstance(page, str):
            page = (200, {"Content-Type": "text/xml"}, f"<Response>{page}</Response>")
        status, headers, text = page
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(text.encode())

    do_GET = do_POST

    def log_message(self, *_):
        pass


class App(ThreadingTCPServer):
    """`pages` maps a path to its verbs, to (status, headers, body), or to a function for either."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.pages = {}
        self.requests = []
        threading.Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()

    def got(self, path):
        return [request.fields for request in self.requests if request.path == path]

    @property
    def paths(self):
        return [request.path for request in self.requests]


class Scripted:
    def __init__(self, *replies, pickups=(Pickup.PERSON,), hang_up_during=None):
        self.replies = list(replies)
        self.pickups = list(pickups)
        self.hang_up_during = hang_up_during
        self.heard = []

    def pick_up(self, call):
        return self.pickups.pop(0) if len(self.pickups) > 1 else self.pickups[0]

    def hear(self, call, text, digits):
        self.heard.append(text or digits)
        return text != self.hang_up_during

    def talk_over(self, call, text):
        return self.replies.pop(0) if self.replies and isinstance(self.replies[0], Over) else None

    def reply(self, call):
        return self.replies.pop(0) if self.replies else Silence()


class Bench:
    def __init__(self, app, now=None, public=None, **options):
        self.app = app
        self.time = START
        self.parties = {}
        self.network = Network(
            now or (lambda: self.time),
            {ACCOUNT: TOKEN, OTHER_ACCOUNT: OTHER_TOKEN},
            lambda call: self.parties.get(call.to) or Scripted(),
            origins={public: app.url} if public else {},
            **options,
        )
        self.client = self.client_for(ACCOUNT, TOKEN)

    def client_for(self, account, token):
        http = TwilioHttpClient(timeout=10)
        http.session.trust_env = False
        client = Client(account, token, http_client=http)
        client.api.base_url = self.network.url
        return client

    def fail(self, **faults):
        self.network.faults = lambda _: Faults(**faults)

    def create(self, **options):
        defaults = {
            "to": PATIENT,
            "from_": PRACTICE,
            "url": f"{self.app.url}/start",
            "status_callback": f"{self.app.url}/status",
        }
        given = {name: value for name, value in (defaults | options).items() if value is not None}
        return self.client.calls.create(**given)

    def run(self, until=lambda: False):
        while not until() and (at := self.network.next_event_at()):
            self.time = max(self.time, at)
            self.network.run_due()

    def start(self, verbs, party=None, **options):
        """Place a call and stop as soon as it is answered."""
        self.app.pages["/start"] = verbs
        self.parties[PATIENT] = party
        self.create(**options)
        call = self.network.calls[-1]
        self.run(until=lambda: call.answered_at)
        return call

    def play(self, verbs, party=None, **options):
        call = self.start(verbs, party, **options)
        self.run()
        return call


@contextmanager
def open_bench(**options):
    with App() as app:
        bench = Bench(app, **options)
        try:
            with bench.network:
                yield bench
        finally:
            app.shutdown()


@pytest.fixture(name="bench")
def bench_fixture():
    with open_bench() as bench:
        yield bench


def codes(call):
    return [error.code for error in call.errors]


def said(call):
    return [(entry.text or entry.digits, entry.complete) for entry in call.log]
