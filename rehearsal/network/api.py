"""Twilio's REST API, as far as HoldFor uses it."""

import base64
import hmac
import operator
import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Literal

from rehearsal.network import parameters, resources
from rehearsal.network.errors import TwilioError
from rehearsal.network.exchange import Exchange
from rehearsal.network.faults import CreateAnswer
from rehearsal.network.line import Line
from rehearsal.network.parameters import Form, check, require
from rehearsal.network.records import CallError, Message, NetworkCall
from rehearsal.network.resources import Json

Answer = tuple[int, Json | None] | Literal[CreateAnswer.DROPPED, CreateAnswer.NEVER]

PATH = re.compile(resources.account_path("([^/]+?)") + r"((?:/[^/]+)*)\.json")
DAY_FILTERS = {"": operator.eq, "<": operator.lt, ">": operator.ge}


def not_found() -> TwilioError:
    return TwilioError(20404, "The requested resource was not found", status=404)


def server_error() -> Answer:
    return 500, resources.error(TwilioError(20500, "Internal Server Error", status=500))


class Api:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange

    def answer(self, method: str, path: str, form: Form, authorization: str) -> Answer:
        try:
            if not (route := PATH.fullmatch(path)):
                return 200, self._other_product(method, path, authorization)
            self._authenticate(route[1], authorization)
            return self._route(method, route[1], route[2].split("/")[1:], path, form)
        except TwilioError as refusal:
            return refusal.status, resources.error(refusal)

    def _authenticate(self, account: str, authorization: str) -> None:
        token = self._exchange.accounts.get(account)
        expected = b"Basic " + base64.b64encode(f"{account}:{token}".encode())
        if token is None or not hmac.compare_digest(authorization.encode(), expected):
            raise TwilioError(20003, "Authenticate", status=401)

    def _other_product(self, method: str, path: str, authorization: str) -> Json:
        """Their paths name no account."""
        set_up = self._exchange.account_set_up
        found = None
        if method == "GET" and path.startswith("/v3/PhoneNumbers/"):
            found = set_up.route()
        elif method == "GET" and path == "/v1/CustomerProfiles":
            found = set_up.approved_profiles()
        if found is None:
            raise not_found()
        credentials = base64.b64decode(authorization.removeprefix("Basic ")).decode()
        self._authenticate(credentials.partition(":")[0], authorization)
        return found

    def _route(self, method: str, account: str, steps: list[str], path: str, form: Form) -> Answer:
        match method, steps:
            case "GET", []:
                return 200, resources.account(account)
            case "GET", ["IncomingPhoneNumbers"]:
                return 200, self._exchange.account_set_up.numbers(dict(form).get("PhoneNumber", ""))
            case "POST", ["Calls"]:
                return self._create_call(account, form)
            case "GET", ["Calls"]:
                return 200, self._list_calls(account, path, form)
            case "GET", ["Calls", sid]:
                return 200, resources.call(self._line(account, sid).call)
            case "POST", ["Calls", sid]:
                return 200, self._update_call(self._line(account, sid), form)
            case "DELETE", ["Calls", sid]:
                self._delete_call(self._line(account, sid).call)
                return 204, None
            case "GET", ["Calls", sid, "Notifications"]:
                return 200, self._list_notifications(self._line(account, sid), path, form)
            case "GET", ["Calls", sid, "Events"]:
                return self._list_events(self._line(account, sid), path, form)
            case "POST", ["Messages"]:
                return self._create_message(account, form)
            case "GET", ["Messages", sid]:
                return 200, resources.message(self._message(account, sid))
            case "DELETE", ["Messages", sid]:
                self._message(account, sid).deleted = True
                return 204, None
        raise not_found()

    def _message(self, account: str, sid: str) -> Message:
        message = self._exchange.messages.get(sid)
        if message is None or not _visible(message, account):
            raise not_found()
        return message

    def _line(self, account: str, sid: str) -> Line:
        line = self._exchange.lines.get(sid)
        if line is None or not _visible(line.call, account):
            raise not_found()
        return line

    def _create_call(self, account: str, form: Form) -> Answer:
        given = check(form, parameters.CREATE_CALL)
        require(given, To=21201, From=21213)
        if "Twiml" not in given:
            require(given, Url=21205)
        events = tuple(value for name, value in form if name == "StatusCallbackEvent")
        call = NetworkCall(
            account_sid=account,
            to=given["To"],
            from_=given["From"],
            url=given.get("Url", ""),
            created_at=self._exchange.scheduler.now(),
            parameters=given,
            events=events or ("completed",),
        )
        # Twilio always answers that the call is queued, however soon it is dialled.
        queued = resources.call(call)
        line = self._exchange.place(call)
        if line.faults.answer_late:
            self._exchange.see_out(line)
        queued["queue_time"] = resources.call(call)["queue_time"]
        return _created(queued, line.faults.create)

    def _list_calls(self, account: str, path: str, form: Form) -> Json:
        query = check(form, parameters.LIST_CALLS)

        def show(call: NetworkCall) -> Json | None:
            return resources.call(call) if _visible(call, account) and _fits(call, query) else None

        calls = [line.call for line in list(self._exchange.lines.values())]
        return resources.page("calls", calls, show, path, query)

    def _update_call(self, line: Line, form: Form) -> Json:
        changes = check(form, parameters.UPDATE_CALL)
        if "Url" in changes and "Twiml" in changes:
            raise TwilioError(parameters.INVALID_PARAMETER, "Give Url or Twiml, not both")
        self._exchange.update(line, changes)
        return resources.call(line.call)

    def _delete_call(self, call: NetworkCall) -> None:
        if not call.ended_at:
            raise TwilioError(20009, "A call cannot be deleted before it is over", status=409)
        call.deleted = True

    def _list_notifications(self, line: Line, path: str, form: Form) -> Json:
        call, query = line.call, check(form, parameters.LIST_NOTIFICATIONS)
        logged_by = line.scheduler.now() - timedelta(seconds=line.faults.error_lag_seconds)
        logged = [error for error in list(call.errors) if error.at <= logged_by]
        if line.faults.warnings:
            logged += [
                CallError(
                    call.created_at, 12200, "Schema validation warning", made.url, "POST", True
                )
                for made in list(call.requests)
            ]
        errors = [each for each in logged if query.get("Log") in (None, str(int(each.is_warning)))]
        return resources.page(
            "notifications", errors, lambda error: resources.notification(call, error), path, query
        )

    def _list_events(self, line: Line, path: str, form: Form) -> Answer:
        call, faults, query = line.call, line.faults, check(form, parameters.PAGING)
        if faults.events_lag_seconds is None:
            return server_error()
        lag = timedelta(seconds=faults.events_lag_seconds)
        ready = call.ended_at and call.ended_at + lag <= self._exchange.scheduler.now()
        listed = [
            each for each in call.requests if each.status or not faults.events_omit_unanswered
        ]
        return 200, resources.page(
            "events", listed[::-1] if ready else [], resources.event, path, query
        )

    def _create_message(self, account: str, form: Form) -> Answer:
        given = check(form, parameters.CREATE_MESSAGE)
        require(given, To=21604, From=21603, Body=21602)
        now = self._exchange.scheduler.now()
        message = Message(account, given["To"], given["From"], given["Body"], now)
        queued = resources.message(message)
        faults = self._exchange.send(message, given.get("StatusCallback"))
        return _created(queued, faults.create)


def _created(resource: Json, answer: CreateAnswer) -> Answer:
    match answer:
        case CreateAnswer.SERVER_ERROR:
            return server_error()
        case CreateAnswer.DROPPED | CreateAnswer.NEVER:
            return answer
        case CreateAnswer.EMPTY:
            return 201, {}
    return 201, resource


def _visible(record: NetworkCall | Message, account: str) -> bool:
    return record.account_sid == account and not record.deleted


def _fits(call: NetworkCall, query: Mapping[str, str]) -> bool:
    exact = {
        "To": call.to,
        "From": call.from_,
        "Status": call.status,
        "ParentCallSid": call.parent_sid,
    }
    if any(query[name] != value for name, value in exact.items() if name in query):
        return False
    # Times are filtered by their UTC day, whatever hour was asked for.
    return all(
        at is not None and compare(at.date().isoformat(), query[name + suffix][:10])
        for name, at in (("StartTime", call.started_at), ("EndTime", call.ended_at))
        for suffix, compare in DAY_FILTERS.items()
        if name + suffix in query
    )
