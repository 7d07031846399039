"""What the fault tests share: causing a fault, and seeing it as she and the staff would."""

import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode, urlsplit

from django.apps import apps
from django.db import connection
from django.test import Client

from rehearsal import clock, surgery
from rehearsal.network import Faults, NetworkCall, Speaker
from rehearsal.network.webhooks import sign
from rehearsal.people import patient_for
from rehearsal.scenario import USUAL_ROW
from review.needs_you import open_work

FALLBACK = "We are sorry, this call cannot go on. In an emergency, ring nine nine nine."
CHEST = "I've had a pain in my chest since last night."
SAFETY_LINE = "I'm going to stop my questions"
DUTY, SECOND = "+447700900001", "+447700900002"
FEELING = 3  # the webhook that brings her answer to the first question


def afflict(stage, *faults):
    """The next calls have these faults, in turn. Texts have none."""
    left = list(faults)
    stage.network.faults = lambda made: (
        left.pop(0) if left and isinstance(made, NetworkCall) else Faults()
    )


def host_fallback(stage, practice):
    stage.network.host(practice.fallback_url, f"<Response><Say>{FALLBACK}</Say></Response>")


def add_patients(stage, practice, count, replies=None):
    """More who are due today, and who will answer."""
    rows = [
        USUAL_ROW | {"patient_ref": surgery.nhs_number(n), "phone": f"+4477009002{n:02}"}
        for n in range(1, count + 1)
    ]
    surgery.import_rows(practice, rows)
    for row in rows:
        stage.directory.expect(row["phone"], [patient_for(replies or {})])


def heard(call):
    """All that the far end heard, from the network's own log."""
    return " ".join(each.text for each in call.log if each.speaker == Speaker.AGENT)


def flags(patient):
    return set(patient.checkins.get().flags.values_list("kind", flat=True))


def texts(stage):
    return [message.body for message in stage.network.messages]


def waits_on_a_person(practice):
    return len(open_work(practice, clock.now()).needs_you)


def post(url, fields, token=surgery.AUTH_TOKEN, signature=None):
    """A webhook, signed as Twilio would sign it unless a signature is given."""
    url = url.partition("#")[0]
    parts = urlsplit(url)
    signature = sign(token, url, fields) if signature is None else signature
    return Client().post(
        f"{parts.path}?{parts.query}",
        urlencode(fields),
        "application/x-www-form-urlencoded",
        headers={"X-Twilio-Signature": signature} if signature else {},
    )


def every_row():
    ours = ("practice", "calls", "checkin", "review", "rebooking")
    return {
        model.__name__: list(model.objects.order_by("pk").values())
        for app in ours
        for model in apps.get_app_config(app).get_models()
    }


def at_once(*works):
    """Each on a thread and a connection of its own, let go together."""
    gate = threading.Barrier(len(works))

    def run(work):
        try:
            connection.ensure_connection()
            gate.wait()
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(works)) as threads:
        return list(threads.map(run, works))
