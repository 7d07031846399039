"""What `holdfor doctor` checks. It changes nothing, and places no call."""

from collections.abc import Iterator
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core import mail
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from operations.checks import check
from operations.health import why_unwritable, workers_alive
from operations.secret_key import why_key_is_wrong
from operations.twilio_checks import twilio_checks
from practice.installation import is_set_up, whereabouts
from practice.models import Practice
from practice.readiness import Requirement, requirements
from references import second_reader
from references.editing.publishing import awaits_sign_off, misfits


def database_check() -> Requirement:
    try:
        if not is_set_up():
            remedy = (
                f"There is no database yet in {whereabouts()}. If yours is elsewhere, set "
                "HOLDFOR_DATA or DATABASE_URL. Otherwise run `holdfor serve` or `holdfor migrate`."
            )
        else:
            executor = MigrationExecutor(connection)
            is_behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
            remedy = "The database is out of date. Run `holdfor migrate`." if is_behind else ""
    except Error as error:
        cause = " ".join(str(error).split())
        remedy = f"The database cannot be read ({cause}). Check DATABASE_URL or HOLDFOR_DATA."
    return check("The database", remedy)


def installation_checks() -> Iterator[Requirement]:
    yield Requirement(
        "",
        "A public https address",
        _is_public(settings.PUBLIC_URL),
        f"Twilio cannot use {settings.PUBLIC_URL}. Put HoldFor behind an https proxy, and set "
        "HOLDFOR_PUBLIC_URL to its address.",
    )
    yield Requirement(
        "",
        "Live calling",
        bool(settings.TWILIO_API_URL),
        "Set HOLDFOR_LIVE_CALLING=on, and start HoldFor again.",
    )
    missing = second_reader.why_missing()
    remedy = "Run `holdfor fetch_reader`, and start HoldFor again. Nobody is rung without it."
    yield check("The second reader", missing and f"{missing} {remedy}")
    yield check("Email", _mail_remedy())


def running_checks() -> Iterator[Requirement]:
    fault = why_unwritable()
    remedy = f"It reports “{fault}”. Free some space, and check that it is not read-only."
    yield check("The database can be written to", fault and remedy)
    yield check("The secret key", why_key_is_wrong())
    alive = workers_alive()
    yield Requirement("", "A Practice", bool(alive), "Run `holdfor setup_link`, and open its link.")
    for queue, is_alive in alive.items():
        yield Requirement(
            "",
            f"The {queue} worker",
            is_alive,
            f"It has not swept for a minute. Start `holdfor serve`, or Celery's beat and a "
            f"worker for the queue `{queue}`.",
        )


def practice_checks(practice: Practice) -> Iterator[Requirement]:
    yield from requirements(practice)
    if settings.TWILIO_API_URL and practice.twilio_account_sid:
        yield from twilio_checks(practice)
    if awaits_sign_off(practice):
        remedy = "No Check-in Call starts until a clinician has read and signed it off, in Wording."
        yield check("This version is signed off", remedy)
    if practice.second_reader_failed_at:
        remedy = "It was missing or failed, so the list decided alone. The logs give the cause."
        yield check("The second reader read the last call", remedy)
    if found := " ".join(misfits(practice)):
        yield check("The Practice's own red flags and wording", f"{found} Mend it in Wording.")
    yield Requirement(
        "",
        "Dialling is not paused",
        not practice.paused_reason,
        f"{practice.get_paused_reason_display()}. Put that right, and resume it on Today.",
    )


def _is_public(url: str) -> bool:
    address = urlsplit(url)
    host = address.hostname or ""
    try:
        is_reachable = ip_address(host).is_global
    except ValueError:
        is_reachable = "." in host and not host.endswith((".local", ".localhost", ".internal"))
    return address.scheme == "https" and is_reachable


def _mail_remedy() -> str:
    if settings.DEFAULT_FROM_EMAIL.endswith("@localhost"):
        return "Set HOLDFOR_EMAIL_FROM and HOLDFOR_SMTP_HOST, so that alerts can be sent."
    try:
        with mail.get_connection():
            return ""
    except OSError as error:
        return (
            f"{settings.EMAIL_HOST}:{settings.EMAIL_PORT} did not let HoldFor in ({error}). "
            "Check the HOLDFOR_SMTP_ settings."
        )
