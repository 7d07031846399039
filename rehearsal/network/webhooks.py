"""Signed requests to the application, which never leave this machine."""

import base64
import hmac
import ipaddress
import re
import time
import uuid
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from urllib.parse import SplitResult, parse_qsl, urlencode, urljoin, urlsplit

from rehearsal.network.errors import TwilioError
from rehearsal.network.faults import Faults
from rehearsal.network.records import Event

# These two are real seconds: the application's work is not simulated.
TOTAL_SECONDS = 15.0
CONNECT_SECONDS = 5.0
MAX_REPLY_BYTES = 64_000
MAX_REDIRECTS = 10


@dataclass(frozen=True)
class Target:
    url: str
    method: str = "POST"


@dataclass(frozen=True)
class Response:
    url: str
    status: int
    content_type: str
    location: str
    body: bytes


def sign(token: str, url: str, form: Mapping[str, str]) -> str:
    signed = url + "".join(name + form[name] for name in sorted(form))
    return base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()


def is_url(url: str) -> bool:
    """Absolute HTTP or HTTPS in plain ASCII, with a well-formed host and port."""
    try:
        parts = urlsplit(url)
        return bool(
            re.fullmatch(r"[!-~]+", url)
            and parts.scheme in ("http", "https")
            and re.fullmatch(r"[a-z0-9.:-]+", parts.hostname or "")
            and parts.port != 0
        )
    except ValueError:
        return False


def resolve(base: str, url: str) -> str:
    try:
        return urljoin(base, url)
    except ValueError:
        raise TwilioError(11100, "Invalid URL format") from None


def loopback_address(origin: str) -> tuple[str, int] | None:
    """No name is looked up, so none can turn out to be another machine."""
    parts = urlsplit(origin)
    host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname or ""
    try:
        loopback = ipaddress.ip_address(host).is_loopback
    except ValueError:
        return None
    return (host, parts.port or 80) if loopback and parts.scheme == "http" else None


@dataclass(frozen=True)
class Overrides:
    """The connection settings in a URL's fragment."""

    retries: int
    retry_on: frozenset[str]
    connect_seconds: float
    read_seconds: float
    total_seconds: float

    @classmethod
    def read(cls, fragment: str) -> "Overrides":
        given = dict(parse_qsl(fragment))
        retry_on = frozenset(given.get("rp", "ct").split(","))
        retries = given.get("rc", "1")
        if not (re.fullmatch("[0-5]", retries) and retry_on <= {"ct", "rt", "4xx", "5xx", "all"}):
            raise TwilioError(11100, "Invalid rc or rp in the URL's fragment")

        def seconds(name: str, default: float) -> float:
            if name not in given:
                return default
            if not re.fullmatch("[1-9][0-9]{2,4}", given[name]):
                raise TwilioError(11100, f"Invalid {name} in the URL's fragment")
            return min(int(given[name]) / 1000, TOTAL_SECONDS)

        return cls(
            int(retries),
            retry_on,
            seconds("ct", CONNECT_SECONDS),
            seconds("rt", TOTAL_SECONDS),
            seconds("tt", TOTAL_SECONDS),
        )


class AttemptFailed(Exception):
    """`kind` is the retry policy that covers it."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


@dataclass(frozen=True)
class Webhooks:
    """The webhooks of one call or message."""

    token: str
    origins: Mapping[str, str]
    faults: Faults
    made: list[Event]
    cuts_slow_replies: bool

    def send(self, target: Target, fields: Mapping[str, str]) -> Response:
        try:
            response = self._send(target, fields)
        except TwilioError:
            self.note(target, fields, None)
            raise
        self.note(target, fields, response.status, response.body.decode(errors="replace"))
        return response

    def note(
        self, target: Target, fields: Mapping[str, str], status: int | None, body: str = ""
    ) -> None:
        self.made.append(Event(target.url, target.method, fields, status, body))

    def _send(self, target: Target, fields: Mapping[str, str]) -> Response:
        if self.faults.no_webhooks or any(part in target.url for part in self.faults.unreachable):
            raise TwilioError(11200, "The application could not be reached")
        if self.faults.deliver_twice:
            # The first reply is the one that went astray, so the second must stand alone.
            with suppress(TwilioError):
                self._follow(target, fields)
        return self._follow(target, fields)

    def _follow(self, target: Target, fields: Mapping[str, str]) -> Response:
        for _ in range(MAX_REDIRECTS + 1):
            response = self._retry(target, fields)
            if response.status < 300:
                return response
            if not response.location:
                raise TwilioError(11200, f"HTTP {response.status} with no Location")
            method = target.method if response.status in (307, 308) else "GET"
            target = Target(resolve(target.url, response.location), method)
            fields = {k: v for k, v in fields.items() if k not in ("Digits", "SpeechResult")}
        raise TwilioError(11215, "Too many HTTP redirects")

    def _retry(self, target: Target, fields: Mapping[str, str]) -> Response:
        if not is_url(target.url):
            raise TwilioError(11100, "Invalid URL format")
        overrides = Overrides.read(urlsplit(target.url).fragment)
        deadline = time.monotonic() + overrides.total_seconds
        idempotency_token = str(uuid.uuid4())
        retries = overrides.retries
        while True:
            try:
                return self._attempt(target, fields, overrides, deadline, idempotency_token)
            except AttemptFailed as failure:
                covered = overrides.retry_on & {failure.kind, "all"}
                if not (retries and covered and time.monotonic() < deadline):
                    raise TwilioError(11200, f"HTTP retrieval failure: {failure}") from None
                retries -= 1

    def _attempt(
        self,
        target: Target,
        fields: Mapping[str, str],
        overrides: Overrides,
        deadline: float,
        idempotency_token: str,
    ) -> Response:
        parts = urlsplit(target.url)
        origin = f"{parts.scheme}://{parts.netloc}"
        address = loopback_address(self.origins.get(origin, origin))
        if address is None:
            raise TwilioError(11200, "The rehearsal network sends only to HTTP on loopback")
        form = fields
        if target.method == "GET":
            parts = parts._replace(query="&".join(filter(None, [parts.query, urlencode(fields)])))
            form = {}
        path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        headers = {
            "Host": parts.netloc,
            "Connection": "close",
            "Content-Type": "application/x-www-form-urlencoded; charset=UTF-8",
            "User-Agent": "TwilioProxy/1.1",
            "I-Twilio-Idempotency-Token": idempotency_token,
            "X-Twilio-Signature": sign(self.token, _signed_origin(parts) + path, form),
        }
        if origin in self.origins:
            headers["X-Forwarded-Proto"] = parts.scheme

        connection = HTTPConnection(*address, timeout=overrides.connect_seconds)
        stage = "ct"
        try:
            connection.connect()
            stage, sock = "rt", connection.sock
            if self.cuts_slow_replies:
                deadline = min(deadline, time.monotonic() + overrides.read_seconds)
            sock.settimeout(_time_left(deadline))
            connection.request(target.method, path, urlencode(form).encode() or None, headers)
            with connection.getresponse() as reply:
                if reply.status >= 400:
                    raise AttemptFailed(f"{reply.status // 100}xx", f"HTTP {reply.status}")
                body = b""
                while not reply.isclosed() and reply.length != 0:
                    sock.settimeout(_time_left(deadline))
                    body += reply.read1(MAX_REPLY_BYTES)
                    if len(body) > MAX_REPLY_BYTES:
                        raise TwilioError(11750, "The response is larger than 64 kB")
                if reply.length:
                    raise AttemptFailed(stage, "the response was cut short")
                content_type = reply.getheader("Content-Type", "").partition(";")[0].strip().lower()
                location = reply.getheader("Location", "")
                return Response(target.url, reply.status, content_type, location, body)
        except (OSError, HTTPException) as error:
            raise AttemptFailed(stage, type(error).__name__) from None
        finally:
            connection.close()


def _signed_origin(parts: SplitResult) -> str:
    """Voice requests over HTTPS are signed without their port."""
    host = re.sub(r":[0-9]+$", "", parts.netloc) if parts.scheme == "https" else parts.netloc
    return f"{parts.scheme}://{host}"


def _time_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left
