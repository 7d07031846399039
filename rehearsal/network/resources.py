"""The JSON that the REST API answers with."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from email.utils import format_datetime
from typing import Any, TypeVar
from urllib.parse import urlencode

from rehearsal.network.errors import TwilioError
from rehearsal.network.records import API_VERSION, CallError, Event, Message, NetworkCall

Json = dict[str, Any]
Listed = TypeVar("Listed", NetworkCall, CallError, Event)


def account_path(account_sid: str) -> str:
    return f"/{API_VERSION}/Accounts/{account_sid}"


def error(refusal: TwilioError) -> Json:
    return {
        "code": refusal.code,
        "message": refusal.message,
        "more_info": _more_info(refusal.code),
        "status": refusal.status,
    }


def account(sid: str) -> Json:
    return {
        "sid": sid,
        "owner_account_sid": sid,
        "friendly_name": "Rehearsal",
        "status": "active",
        "type": "Full",
        "uri": f"{account_path(sid)}.json",
    }


def call(call: NetworkCall) -> Json:
    path = _call_path(call)
    updated_at = call.ended_at or call.answered_at or call.started_at or call.created_at
    return {
        "sid": call.sid,
        "account_sid": call.account_sid,
        "parent_call_sid": call.parent_sid,
        "api_version": API_VERSION,
        "to": call.to,
        "to_formatted": call.to,
        "from": call.from_,
        "from_formatted": call.from_,
        "direction": call.direction,
        "status": call.status,
        "answered_by": call.answered_by,
        "date_created": _date(call.created_at),
        "date_updated": _date(updated_at),
        "start_time": _date(call.started_at),
        "end_time": _date(call.ended_at),
        "duration": None if call.duration is None else str(call.duration),
        "queue_time": str(round(call.queue_seconds * 1000)),
        "price_unit": "GBP",
        "uri": f"{path}.json",
        "subresource_uris": {
            "notifications": f"{path}/Notifications.json",
            "events": f"{path}/Events.json",
        },
        **dict.fromkeys(["price", "caller_name", "forwarded_from"]),
        **dict.fromkeys(["group_sid", "phone_number_sid", "trunk_sid"]),
    }


def notification(call: NetworkCall, error: CallError) -> Json:
    return {
        "sid": error.sid,
        "account_sid": call.account_sid,
        "call_sid": call.sid,
        "api_version": API_VERSION,
        "log": str(int(error.is_warning)),
        "error_code": str(error.code),
        "message_text": urlencode({"Msg": error.message}),
        "more_info": _more_info(error.code),
        "request_url": error.url,
        "request_method": error.method,
        "uri": f"{_call_path(call)}/Notifications/{error.sid}.json",
        **dict.fromkeys(["message_date", "date_created", "date_updated"], _date(error.at)),
    }


def event(event: Event) -> Json:
    parameters = {
        re.sub("(?<=.)(?=[A-Z])", "_", name).lower(): value for name, value in event.fields.items()
    }
    return {
        "request": {"url": event.url, "method": event.method, "parameters": parameters},
        "response": {"response_code": event.status, "response_body": event.body},
    }


def message(message: Message) -> Json:
    return {
        "sid": message.sid,
        "account_sid": message.account_sid,
        "api_version": API_VERSION,
        "to": message.to,
        "from": message.from_,
        "body": message.body,
        "direction": "outbound-api",
        "status": message.status,
        "error_code": message.error_code,
        "date_created": _date(message.created_at),
        "uri": f"{account_path(message.account_sid)}/Messages/{message.sid}.json",
    }


def page(
    key: str,
    rows: Sequence[Listed],
    show: Callable[[Listed], Json | None],
    path: str,
    query: Mapping[str, str],
) -> Json:
    """One page of those `rows` that `show` keeps, newest first.

    The token is a place among all the rows, so calls made or deleted meanwhile shift nothing.
    """
    size, number = int(query.get("PageSize", "50")), int(query.get("Page", "0"))
    tokens = {f"PA{row.sid}": index for index, row in enumerate(rows)}
    if "PageToken" in query and query["PageToken"] not in tokens:
        raise TwilioError(20001, "Invalid PageToken")
    filters = {name: value for name, value in query.items() if name not in ("Page", "PageToken")}
    found: list[Json] = []
    next_page_uri = None
    for index in range(tokens.get(query.get("PageToken", ""), len(rows) - 1), -1, -1):
        if (shown := show(rows[index])) is None:
            continue
        if len(found) == size:
            onward = {"Page": str(number + 1), "PageToken": f"PA{rows[index].sid}"}
            next_page_uri = f"{path}?{urlencode(filters | onward)}"
            break
        found.append(shown)
    return {
        key: found,
        "page": number,
        "page_size": size,
        "start": number * size,
        "end": number * size + max(len(found) - 1, 0),
        "uri": f"{path}?{urlencode(query)}",
        "first_page_uri": f"{path}?{urlencode(filters)}",
        "previous_page_uri": None,
        "next_page_uri": next_page_uri,
    }


def _call_path(call: NetworkCall) -> str:
    return f"{account_path(call.account_sid)}/Calls/{call.sid}"


def _date(at: datetime | None) -> str | None:
    return format_datetime(at) if at else None


def _more_info(code: int) -> str:
    return f"https://www.twilio.com/docs/errors/{code}"
