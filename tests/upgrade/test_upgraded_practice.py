"""What staff find, and can go on with, after an upgrade from version 0.1.0."""

import html
import io
import re
from datetime import date

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils.html import strip_tags

from calls.models import Call, Promise
from calls.twilio.hooks import hook_url
from checkin.models import CheckIn
from practice.models import Patient, Practice, Staff
from references.editing import publishing
from references.editing.versions import current_digest, references_for, version_in_use
from references.language import normalise
from references.loader import shipped
from rehearsal import surgery
from rehearsal.people import patient_for, reception_for
from rehearsal.scenario import USUAL_ROW
from review.models import Booking
from tests.faults.mishaps import post
from tests.logins import signed_in
from tests.story import BOOKS, at, release

pytestmark = pytest.mark.servers

FRIDAY = date(2027, 3, 12)
THEIR_SAFETY_LINE = "Do look after yourself"


def her(name):
    return Patient.objects.get(first_name=name)


def elm_road():
    return Practice.objects.get(name="Elm Road Surgery")


def reader_for(username):
    """Gives a page's words, as that person sees them."""
    client = signed_in(Staff.objects.get(username=username))

    def read(name, *arguments):
        page = client.get(reverse(name, args=arguments), follow=True)
        assert page.status_code == 200, (name, arguments)
        return " ".join(html.unescape(strip_tags(page.text)).split())

    read.client = client
    return read


def sign_off():
    admin = Staff.objects.get(username="admin")
    publishing.sign_off(current_digest(admin.practice), clinician="Dr Patel", by=admin)


def test_every_call_and_what_came_of_it_is_shown(upgraded):
    read, pages = reader_for("admin"), {}
    board = read("board")
    for name in ("Albert", "Nasreen", "Stanley", "Dorothy", "Harold", "Doris", "Freda", "Nora"):
        assert name in board
    for checkin in CheckIn.objects.all():
        page = pages[checkin.patient.first_name] = read("checkin", checkin.pk)
        calls = Call.objects.filter(patient=checkin.patient).exclude(kind="inbound")
        for words in calls.exclude(turns__text="").values_list("turns__text", flat=True):
            assert (words or "") in page
        for call in checkin.calls.all():
            assert THEIR_SAFETY_LINE in read("call_task", checkin.pk, call.pk)
    shown = {
        "Albert": ["Chest pain and the heart"],
        "Ronald": ["Jaw pain on chewing"],
        "Gwyn": ["Asha Reviewer", "Duty GP"],
        "Dorothy": ["Doubt"],
        "Edith": ["17 March", "still very stiff"],
        "Harold": ["17 March"],
        "Percy": ["Asha Reviewer"],
        "Leslie": ["withdrew the Release"],
    }
    assert not [(name, each) for name in shown for each in shown[name] if each not in pages[name]]

    for patient in Patient.objects.all():
        assert patient.first_name in read("patient", patient.pk)
        assert read.client.post(reverse("export_patient", args=[patient.pk])).status_code == 200
    assert "Uses a textphone" in read("patient", her("Oswald").pk)
    assert "About her scan" in read("promise", her("Joyce").promises.get().pk)
    for promise in Promise.objects.all():
        assert promise.patient.first_name in read("promise", promise.pk)
    assert "Gwyn" in read("retention")
    assert "Training" in read("closures")
    assert "Asha Reviewer" in read("staff")
    assert "Pauline" in read("read_together")
    for name in ("today", "patients", "lists", "reports", "audit", "setup", "account"):
        read(name)
    assert "Albert" not in reader_for("other")("board")


def test_their_edits_are_in_use_and_the_one_that_no_longer_fits_is_shown(upgraded):
    theirs = references_for(current_digest(elm_road()))

    def groups(said):
        return {match.group for match in theirs.red_flags.read(normalise(said)).red_flags}

    assert groups("My jaw tires with chewing") == {"jaw_pain_on_chewing"}
    assert groups("My ticker is wonky") == {"chest"}
    removed = "CHEST within 10 words of PAIN, PRESSURE"
    assert removed in {line.text for line in shipped().red_flags.outline.patterns}
    assert removed not in {line.text for line in theirs.red_flags.outline.patterns}
    assert theirs.checkin_script["declined"].text == "Very well."
    assert theirs.checkin_script["safety_line"].text == shipped().checkin_script["safety_line"].text

    read = reader_for("admin")
    misfit, *failing_examples = publishing.misfits(elm_road())
    assert all("under “chest”" in each for each in failing_examples)  # they took out a pattern
    assert re.search("safety_line.* is set aside", misfit)
    assert misfit in read("wording")
    versions = [read("version", number) for number in range(1, 7)]
    assert THEIR_SAFETY_LINE in versions[4]
    assert "hiccups for days" in versions[5]
    assert "Very well." in read("lines", version_in_use(elm_road()).number)
    changes = read("sign_off")
    assert "The second reader is new" in changes
    assert "Sentences whose result changes" in changes


def test_the_work_that_was_under_way_goes_on(upgraded, stage):
    lionel = her("Lionel").calls.get(ended_at=None)
    fields = {
        "CallSid": lionel.sid,
        "CallStatus": "in-progress",
        "SpeechResult": "I fell and hit my head.",
    }
    assert "nine nine nine" in post(hook_url(lionel.pk, "turn", lionel.step), fields).text
    stage.directory.expect(her("Ernest").phone, [patient_for({})])
    stage.directory.expect(surgery.BOOKING_LINE, map(reception_for, [BOOKS, BOOKS]))
    sign_off()
    release(her("Beryl").items.get())

    stage.run_until(at("18:00"))

    assert not Call.objects.filter(ended_at=None)
    assert her("Lionel").checkins.get().flags.filter(kind="red_flag")
    assert her("Norman").items.get().standing == "not_booked"
    assert {Booking.objects.filter(item__patient=her(n)).count() for n in ("Beryl", "Hilda")} == {1}
    assert her("Ernest").promises.get().state == "kept"

    erased = [
        USUAL_ROW | {"patient_ref": surgery.nhs_number(n), "first_name": "Jean"} for n in (30, 31)
    ]
    surgery.import_rows(elm_road(), erased)
    assert not Patient.objects.filter(first_name="Jean")
    stage.run_until(at("08:00", FRIDAY))
    surgery.import_rows(elm_road(), [erased[1] | {"seen_on": "2027-03-12"}])
    assert her("Jean").opted_out_at


def test_no_check_in_starts_until_a_clinician_has_signed_off_the_upgrade(upgraded, stage):
    surgery.import_rows(elm_road(), [USUAL_ROW | {"patient_ref": surgery.nhs_number(99)}])
    link = reverse("sign_off")
    for username, sees_link in (("admin", True), ("reviewer", False)):
        board = signed_in(Staff.objects.get(username=username)).get("/").text
        assert "until a clinician signs off the upgrade" in board
        assert (link in board) == sees_link
    stage.run_until(at("15:10"))
    assert not stage.network.calls

    sign_off()
    stage.run_until(at("15:45"))

    assert USUAL_ROW["phone"] in {call.to for call in stage.network.calls}
    assert "signs off the upgrade" not in reader_for("admin")("board")


@pytest.mark.usefixtures("nothing_else_is_running")
def test_its_backup_restores(released_backup):
    call_command("restore", released_backup, replace=True, stdout=io.StringIO())

    assert (Patient.objects.count(), elm_road().paused_reason) == (34, "restored")
    assert not Call.objects.filter(ended_at=None)
    assert her("Lionel").items.get().flagged
    assert her("Norman").items.get().book_unchecked
    assert "Albert" in reader_for("reviewer")("board")
