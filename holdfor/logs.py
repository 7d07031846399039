"""Logs as JSON lines, made only of what is known to be safe.

A database error quotes the row, a Celery failure quotes the exception and a request's path may hold
a token. So nothing is scrubbed out: only fixed words, ids and places in the code are let in.
"""

import json
import logging
import re
import traceback
from collections.abc import Mapping
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

WITHHELD = "[withheld]"
# Their messages are literals, which ruff holds them to.
OURS = (
    *("holdfor", "operations", "board", "rebooking", "review"),
    *("checkin", "calls", "references", "speech", "practice"),
)
_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|holdfor\.tasks\.\w+")
_PHRASES = {status.phrase for status in HTTPStatus}
_CODES = ("errno", "sqlstate", "sqlite_errorname")
LONGEST_CHAIN = 5


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": _message(record),
            "source": f"{record.module}:{record.lineno}",
        }
        if match := getattr(getattr(record, "request", None), "resolver_match", None):
            line["route"] = match.route
        if status := getattr(record, "status_code", None):
            line["status"] = status
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _errors(record.exc_info[1])
        return json.dumps(line)


def _message(record: logging.LogRecord) -> str:
    if not isinstance(record.msg, str):
        return WITHHELD
    if not record.args:
        # A library's may have been filled in already.
        return record.msg if record.name.partition(".")[0] in OURS else WITHHELD
    try:
        if isinstance(record.args, Mapping):
            return record.msg % {name: _safe(value) for name, value in record.args.items()}
        return record.msg % tuple(map(_safe, record.args))
    except (TypeError, ValueError, KeyError):
        return record.msg  # if this raised, logging would print the arguments


def _safe(value: object) -> object:
    if isinstance(value, BaseException):
        return type(value).__name__
    is_known = isinstance(value, str) and (value in _PHRASES or _ID.fullmatch(value))
    return value if is_known or isinstance(value, int | float | UUID) else WITHHELD


def _errors(error: BaseException | None) -> list[dict[str, object]]:
    """The error and its causes: each one's type, code and stack, but never its message."""
    chain: list[dict[str, object]] = []
    while error and len(chain) < LONGEST_CHAIN:
        chain.append(
            {
                "type": f"{type(error).__module__}.{type(error).__qualname__}",
                **{name: code for name in _CODES if (code := getattr(error, name, None))},
                "stack": [
                    f"{frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
                    for frame, line in traceback.walk_tb(error.__traceback__)
                ],
            }
        )
        error = error.__cause__ or error.__context__
    return chain
