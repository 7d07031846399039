"""Requests over HTTP, each on a new connection as from a proxy, and an open page's polls."""

import asyncio
import re
import socket
import time
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.test import Client

from board.polling import VERSION
from practice.models import Practice
from rehearsal import surgery

GIVE_UP_SECONDS = 15  # as Twilio does
POLL_SECONDS = 3


async def send(method: str, path: str, headers: dict[str, str], body: str = "") -> bytes:
    """The whole reply, or nothing if there was none in time."""
    address = urlsplit(settings.PUBLIC_URL)
    usual = {"Host": address.netloc, "Connection": "close", "Content-Length": len(body)}
    head = "".join(f"{name}: {value}\r\n" for name, value in (usual | headers).items())
    loop, reply = asyncio.get_running_loop(), b""
    try:
        with socket.socket() as line:  # asyncio's streams would cost as much as the server does
            line.setblocking(False)
            async with asyncio.timeout(GIVE_UP_SECONDS):
                await loop.sock_connect(line, (address.hostname, address.port))
                await loop.sock_sendall(
                    line, f"{method} {path} HTTP/1.1\r\n{head}\r\n{body}".encode()
                )
                # Gunicorn accepts nothing until this end closes, which a proxy does at once.
                line.shutdown(socket.SHUT_WR)
                while more := await loop.sock_recv(line, 1 << 16):
                    reply += more
    except OSError:
        return b""
    return reply


def succeeded(reply: bytes) -> bool:
    return reply.startswith(b"HTTP/1.1 20")


def sign_in(practice: Practice) -> str:
    """A new Reviewer's cookie."""
    staff = surgery.hire(practice, f"watching-{practice.pk}", "The Reviewer")
    (client := Client()).force_login(staff)
    return f"sessionid={client.cookies['sessionid'].value}"


async def poll(path: str, cookie: str, first_in: float, note: Callable[[bool], None]) -> None:
    """As an open page does, until it is cancelled. `note` is told whether each was answered."""
    headers, due = {"Cookie": cookie, "HX-Request": "true"}, time.monotonic() + first_in
    while True:
        await asyncio.sleep(due - time.monotonic())
        reply = await send("GET", path, headers)
        note(succeeded(reply))
        if version := re.search(rf"{VERSION}: (\w+)".encode(), reply):
            headers[VERSION] = version[1].decode()
        due = max(due + POLL_SECONDS, time.monotonic())
