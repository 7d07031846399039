"""Every URL, for everyone who must not get in. A new one fails here until it is listed."""

import re
import time
from dataclasses import dataclass
from html import unescape
from itertools import product

from django.apps import apps
from django.db.models import Q
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils.http import urlsafe_base64_encode

from board.checkins import actions
from board.templatetags.uk import nhs_number
from calls import promises
from calls.models import Turn
from checkin.scheduling.list_preview import start_preview
from holdfor import tasks
from practice import jobs
from practice.models import Closure, Job, Practice
from references.editing import drafts
from references.editing.versions import current_edition
from rehearsal import surgery
from rehearsal.people import reception_for
from rehearsal.scenario import USUAL_ROW
from review import retention
from tests.board.morning import busy_morning
from tests.logins import person, signed_in, with_two_step
from tests.story import BOOKS, at, confirm_booking, release

ANYONE, TWILIO, STAFF, ADMIN = "anyone", "twilio", "staff", "admin"
# Who may use each pattern, and which of the first Practice's things fill its blanks.
URLS = {
    "hooks/calls/<uuid:call_id>/turn": (TWILIO, "call"),
    "hooks/calls/<uuid:call_id>/partial": (TWILIO, "call"),
    "hooks/calls/<uuid:call_id>/status": (TWILIO, "call"),
    "hooks/calls/<uuid:call_id>/machine": (TWILIO, "call"),
    "hooks/calls/<uuid:call_id>/connected": (TWILIO, "call"),
    "hooks/calls/<uuid:call_id>/fault": (TWILIO, "call"),
    "hooks/inbound/<int:practice_id>": (TWILIO, "practice"),
    "hooks/messages/<int:message_id>": (TWILIO, "practice"),
    "health": (ANYONE,),
    "sign-in/": (ANYONE,),
    "sign-in/code/": (ANYONE,),
    "sign-out/": (ANYONE,),
    "password/<uidb64>/<token>/": (ANYONE, "encoded staff", "no token"),
    "set-up/start/": (ANYONE,),
    "": (STAFF,),
    "pulse/": (STAFF,),
    "read-together/": (STAFF,),
    "missed/<day:day>/": (STAFF, "missed day"),
    "over-the-limit/<day:day>/": (STAFF, "missed day"),
    "filing/": (STAFF,),
    "filing/<day:day>/": (STAFF, "due day"),
    "filing/<day:day>/spreadsheet/": (STAFF, "due day"),
    "filing/<day:day>/pages/": (STAFF, "due day"),
    "today/": (STAFF,),
    "checkins/<int:pk>/": (STAFF, "checkin"),
    "checkins/<int:pk>/release/": (STAFF, "checkin"),
    "checkins/<int:pk>/letter/": (STAFF, "checkin"),
    "checkins/<int:pk>/task/<uuid:call_id>/": (STAFF, "checkin", "call"),
    "patients/": (STAFF,),
    "patients/leaflet/": (STAFF,),
    "patients/new/": (STAFF,),
    "patients/<int:pk>/": (STAFF, "patient"),
    "patients/<int:pk>/change/<slug:what>/": (STAFF, "patient", "a change"),
    "patients/<int:pk>/promise/": (STAFF, "patient"),
    "promises/<int:pk>/": (STAFF, "promise"),
    "reports/": (STAFF,),
    "reports/calls/": (STAFF,),
    "account/": (STAFF,),
    "account/password/": (STAFF,),
    "account/two-step/": (STAFF,),
    "account/recovery-codes/": (STAFF,),
    "lists/": (STAFF,),
    "lists/forget-columns/": (STAFF,),
    "lists/previews/<int:pk>/": (STAFF, "preview"),
    "lists/previews/<int:pk>/columns/": (STAFF, "preview"),
    "lists/previews/<int:pk>/rows/<slug:key>/": (STAFF, "preview", "group"),
    "lists/previews/<int:pk>/import/": (STAFF, "preview"),
    "lists/previews/<int:pk>/discard/": (STAFF, "preview"),
    "lists/imports/<int:pk>/": (STAFF, "import"),
    "jobs/<int:pk>/": (STAFF, "import"),
    "staff/": (ADMIN,),
    "staff/add/": (ADMIN,),
    "staff/<int:pk>/": (ADMIN, "staff"),
    "records/": (ADMIN,),
    "records/audit/": (ADMIN,),
    "records/patients/<int:pk>/": (ADMIN, "patient"),
    "records/patients/<int:pk>/export/": (ADMIN, "patient"),
    "records/patients/<int:pk>/hold/": (ADMIN, "patient"),
    "set-up/": (ADMIN,),
    "set-up/cohort/": (ADMIN,),
    "set-up/closures/": (ADMIN,),
    "set-up/closures/<int:pk>/remove/": (ADMIN, "closure"),
    "set-up/test-call/": (ADMIN,),
    "set-up/<slug:key>/": (ADMIN, "a step"),
    "wording/": (ADMIN,),
    "wording/sign-off/": (ADMIN,),
    "wording/red-flags/add/": (ADMIN,),
    "wording/red-flags/false-alarm/": (ADMIN,),
    "wording/versions/<int:number>/patterns/": (ADMIN, "version"),
    "wording/versions/<int:number>/lines/": (ADMIN, "version"),
    "wording/versions/<int:number>/lines/<str:file>/<str:name>/": (
        ADMIN,
        "version",
        "a call",
        "a line",
    ),
    "wording/versions/<int:number>/discard/": (ADMIN, "version"),
    "wording/versions/<int:number>/": (ADMIN, "version"),
    "wording/versions/<int:number>/try/": (ADMIN, "version"),
    "wording/versions/<int:number>/replay/": (ADMIN, "version"),
    "wording/versions/<int:number>/save-again/": (ADMIN, "version"),
    "wording/versions/<int:number>/edit/<str:name>/": (ADMIN, "version", "a file"),
}
# Blanks that name nothing of one Practice's.
COMMON = {
    "missed day": "2027-03-10",
    "due day": "2027-03-11",
    "a change": "phone",
    "a step": "twilio",
    "a call": "call-task.md",
    "a line": "worry",
    "a file": "red-flags.md",
    "no token": "set-password",
}
ACTIONS = [*actions.ACTIONS, "finish", "cancel", "deactivate", "new_link", "reset_two_step"]
WAITING_LIST = (
    "patient_ref,first_name,surname,date_of_birth,phone,seen_on,attended,consent\n"
    f"{surgery.nhs_number(900)},Philippa,Quenby,1940-01-02,07700900900,2027-03-10,yes,yes\n"
)


def patterns(resolver=None, prefix=""):
    for each in (resolver or get_resolver()).url_patterns:
        route = prefix + str(each.pattern)
        yield from patterns(each, route) if isinstance(each, URLResolver) else [route]


@dataclass
class First:
    """A Practice with one of everything."""

    practice: Practice
    admin: object
    things: dict
    secrets: list
    speech: list

    def address(self, route):
        blanks = iter(URLS[route][1:])
        return "/" + re.sub("<.*?>", lambda _: str((self.things | COMMON)[next(blanks)]), route)

    def visits(self, client, route):
        """Each way of asking, with her ids and name wherever a form or query might take them."""
        address, patient = (
            self.address(route),
            self.practice.patients.get(pk=self.things["patient"]),
        )
        query = {"staff": self.things["staff"], "csv": 1, "step": 0}
        fields = {
            "item": list(self.practice.items.values_list("pk", flat=True)),
            "q": patient.surname[:4],
            "surname": patient.surname if "records" in route else "",
            "phone": "07700900999",
            "day": "2027-03-12",
            "due_at": "11:00",
            "days": "400",
            "CallStatus": "completed",
        }
        for sent in ({}, query, {"patient": patient.pk}):
            yield client.get(address, sent)
        yield client.get(address, headers={"HX-Request": "true"})
        takes_actions = route in ("checkins/<int:pk>/", "promises/<int:pk>/", "staff/<int:pk>/")
        for action in ["", *ACTIONS] if takes_actions else [""]:
            yield client.post(address, fields | {"action": action})

    def rows(self):
        """Every row that leads to the Practice by any of its keys."""
        return {
            model: list(model._base_manager.filter(Q(*mine, _connector="OR")).values_list())
            for model in apps.get_models(include_auto_created=True)
            if (mine := [(path, self.practice.pk) for path in paths_to_practice(model)])
        }


def paths_to_practice(model):
    if model is Practice:
        return ["pk"]
    keys = [key for key in model._meta.concrete_fields if key.related_model not in (None, model)]
    return [
        f"{key.name}__{path}" for key in keys for path in paths_to_practice(key.related_model)[:1]
    ]


def first_practice(stage):
    admin = busy_morning(stage)
    practice = admin.practice
    item = practice.items.filter(flagged=False, checkin__result__wants_seen="yes").first()
    stage.directory.expect(practice.booking_line, [reception_for(BOOKS)])
    release(item)
    stage.run_until(at("10:30"))
    confirm_booking(item)
    promise = promises.add(item.patient, at("15:00"), by=admin, note="About the hoist")
    retention.set_hold(item.patient, held=True, by=admin)
    missed = {"patient_ref": surgery.nhs_number(901), "first_name": "Wilfred", "surname": "Ypres"}
    surgery.import_rows(practice, [USUAL_ROW | missed | {"seen_on": "2027-03-07"}])
    tasks.sweep()
    colleague = person(practice, "cuthbert", "Cuthbert Vane")
    with_two_step(colleague)
    closure = Closure.objects.create(
        practice=practice, first_day="2027-04-01", last_day="2027-04-01", reason="Boiler repairs"
    )
    text = current_edition(practice).texts["red-flags.md"].replace("\n", "\n\nOur own note.\n", 1)
    draft = drafts.save_edit("red-flags.md", text, start=None, reason="For the locum", by=admin)
    preview = start_preview(WAITING_LIST.encode(), {}, by=admin)
    while preview.state == Job.State.RUNNING:
        time.sleep(0.1)
        preview.refresh_from_db()
    things = {
        "practice": practice.pk,
        "patient": item.patient_id,
        "checkin": item.checkin_id,
        "call": item.checkin.calls.first().pk,
        "promise": promise.pk,
        "staff": colleague.pk,
        "encoded staff": urlsafe_base64_encode(str(colleague.pk).encode()),
        "closure": closure.pk,
        "version": draft.number,
        "preview": preview.pk,
        "group": next(iter(preview.result["groups"])),
        "import": jobs.open_job(Job.Kind.STORE_LIST, by=admin).pk,
    }
    hers = Turn.objects.filter(speaker="other", call__kind="checkin", line="worry")
    speech = [text for text in hers.values_list("text", flat=True) if len(text) > 25]
    secrets = [practice.name, practice.duty_email, admin.name, colleague.name, *speech]
    secrets += ["Quenby", promise.note, closure.reason, draft.reason, practice.twilio_account_sid]
    for each in practice.patients.all():
        secrets += [each.full_name, each.patient_ref, nhs_number(each.patient_ref)]
    return First(practice, admin, things, secrets, speech)


def shows(response, words):
    return [word for word in words if word in unescape(response.text) + str(response.headers)]


def expected(route, role):
    """The statuses that an outsider may get."""
    allowed, *blanks = URLS[route]
    if allowed == TWILIO:
        return {403, 405}
    if allowed == ANYONE:
        return {200, 302, 405, 503}
    if allowed == ADMIN and role == "reviewer":
        return {403, 405}
    return {404, 405} if set(blanks) - set(COMMON) else {200, 204, 302, 405}


def test_every_url_is_listed():
    assert sorted(patterns()) == sorted(URLS)


def test_no_outsider_sees_or_changes_anything_of_a_practice(stage):
    first = first_practice(stage)
    other = surgery.open_practice(
        "Oak Lane", duty_email="oak@example.org", twilio_account_sid="AC" + "1" * 32
    )
    outsiders = [
        None,
        *(person(other, f"oak-{role}", "An Outsider", role) for role in ("reviewer", "admin")),
    ]
    before = first.rows()
    for route, (allowed, *_) in URLS.items():
        for outsider in outsiders:
            client = signed_in(outsider) if outsider else Client()
            for response in first.visits(client, route):
                asked = (route, response.request["REQUEST_METHOD"], outsider and outsider.role)
                assert shows(response, first.secrets) == [], asked
                if outsider is None and allowed in (STAFF, ADMIN):
                    sent_to = response.get("Location") or response["HX-Redirect"]
                    assert sent_to.startswith("/sign-in/"), asked
                else:
                    assert response.status_code in expected(route, asked[2]), asked
        assert first.rows() == before, route

    # The same addresses do work for its own admin, so those refusals were not of bad ids.
    seen, insider = set(), signed_in(first.admin)
    for route, (allowed, *_) in URLS.items():
        if allowed in (STAFF, ADMIN):
            response = insider.get(first.address(route))
            assert response.status_code in (200, 302, 405), route
            seen.update(shows(response, first.secrets))
    assert {"Quenby", "Boiler repairs", "About the hoist", "Cuthbert Vane"} <= seen
    assert seen & set(first.speech)


def test_its_own_reviewer_is_refused_admin_pages_and_recorded_reading_any_words(stage):
    first = first_practice(stage)
    client, before = signed_in(person(first.practice)), first.rows()
    for route in [route for route in URLS if URLS[route][0] == ADMIN]:
        assert {each.status_code for each in first.visits(client, route)} <= {403, 405}, route
    assert first.rows() == before

    for_staff = [route for route in URLS if URLS[route][0] == STAFF]
    for number, (route, headers) in enumerate(product(for_staff, ({}, {"HX-Request": "true"}))):
        reader = person(first.practice, f"reader-{number}")
        if shows(signed_in(reader).get(first.address(route), headers=headers), first.speech):
            assert first.practice.audit.filter(staff=reader, is_read=True).exists(), route
