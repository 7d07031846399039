"""The network as a whole: what a rehearsal, the demo or a test holds on to."""

from collections.abc import Callable, Mapping
from datetime import datetime
from types import MappingProxyType
from typing import Self

from rehearsal.network.api import Api
from rehearsal.network.exchange import ChooseFaults, Exchange
from rehearsal.network.party import Party
from rehearsal.network.records import Message, NetworkCall
from rehearsal.network.scheduler import Scheduler
from rehearsal.network.server import HOST, Server
from rehearsal.network.webhooks import loopback_address


class Network:
    """Give `url` to a Twilio client as `client.api.base_url`.

    `accounts` maps each account's SID to its auth token, and `directory` says who is at the far
    end of a call. `origins` maps a public origin to the loopback one behind it, as a proxy that
    ends TLS would. Only drama numbers are reached unless `any_number` is set.

    Nothing happens until it is driven: either jump the clock to `next_event_at()` and call
    `run_due()`, or call `run_in_background()` once and let the clock run.
    """

    def __init__(
        self,
        now: Callable[[], datetime],
        accounts: Mapping[str, str],
        directory: Callable[[NetworkCall], Party],
        *,
        any_number: bool = False,
        origins: Mapping[str, str] = MappingProxyType({}),
    ) -> None:
        if not all(map(loopback_address, origins.values())):
            raise ValueError("Each origin must map to HTTP on a loopback address.")
        self._scheduler = Scheduler(now)
        self._exchange = Exchange(self._scheduler, accounts, directory, origins, any_number)
        self.account_set_up = self._exchange.account_set_up
        self._server = Server(Api(self._exchange))
        self.url = f"http://{HOST}:{self._server.port}"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop at once. The record of calls and messages stays readable."""
        self._scheduler.close()
        self._exchange.stop_waiting()
        self._server.stop()

    def reset(self) -> None:
        """Forget every call, message, event and fault, and keep the server."""
        self._scheduler.clear()
        self._exchange.forget()

    @property
    def calls(self) -> list[NetworkCall]:
        """Oldest first."""
        return [line.call for line in list(self._exchange.lines.values())]

    @property
    def messages(self) -> list[Message]:
        return list(self._exchange.messages.values())

    @property
    def faults(self) -> ChooseFaults:
        """Asked once for each new call or message."""
        return self._exchange.faults

    @faults.setter
    def faults(self, choose: ChooseFaults) -> None:
        self._exchange.faults = choose

    def cut_slow_replies(self, cut: bool) -> None:
        """Whether a URL's `rt` is obeyed. It is in real seconds, which a jumping clock ignores."""
        self._exchange.cuts_slow_replies = cut

    def host(self, url: str, document: str) -> None:
        """Hold TwiML at this URL, as a TwiML Bin does, whatever becomes of the application."""
        self._exchange.hosted[url] = document

    def next_event_at(self) -> datetime | None:
        return self._scheduler.next_event_at()

    def run_due(self) -> None:
        """Run everything that is due, in this thread. A party's exception is raised here."""
        self._scheduler.run_due()

    def run_in_background(self, threads: int) -> None:
        """Each webhook in flight takes one thread; a call that is speaking or waiting, none."""
        self._scheduler.run_in_background(threads)

    def ring_in(
        self,
        from_: str,
        to: str,
        url: str,
        account_sid: str,
        party: Party,
        *,
        status_callback: str = "",
        fallback_url: str = "",
    ) -> NetworkCall:
        """`party` rings a number whose voice webhook is `url`."""
        now = self._scheduler.now()
        call = NetworkCall(
            account_sid=account_sid,
            to=to,
            from_=from_,
            url=url,
            created_at=now,
            started_at=now,
            status="ringing",
            direction="inbound",
            parameters={"Url": url, "StatusCallback": status_callback, "FallbackUrl": fallback_url},
        )
        self._exchange.receive(call, party)
        return call

    def webhook_fields(self, sid: str) -> dict[str, str]:
        """What every webhook of that call carries."""
        return self._exchange.lines[sid].fields()

    def hang_up(self, sid: str) -> None:
        """The party puts the phone down, or rejects the call if it is still ringing."""
        self._exchange.lines[sid].party_hangs_up()
