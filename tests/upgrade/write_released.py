"""Writes the backups in this folder. It runs on version 0.1.0's code, and not on today's.

    mkdir /tmp/0.1.0 && git archive 7bce9ee | tar -x -C /tmp/0.1.0
    cd /tmp/0.1.0 && PYTHONPATH=. python PATH/TO/write_released.py

Run it again with DATABASE_URL naming an empty database, for PostgreSQL's.
"""

import lzma
import os
import sqlite3
import tempfile
from datetime import date, timedelta
from pathlib import Path

import django

HERE, SCRATCH = Path(__file__).parent, Path(tempfile.mkdtemp())
os.environ |= {
    "DJANGO_SETTINGS_MODULE": "holdfor.settings",
    "HOLDFOR_DATA": str(SCRATCH),
    "HOLDFOR_SECRET_KEY": "for-the-tests-alone-" * 3,
}
django.setup()

# ruff: noqa: E402
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django_otp.plugins.otp_static.models import StaticToken

from calls import promises, trial
from calls.models import Call, Promise
from calls.twilio.hooks import inbound_url
from holdfor import tasks
from practice import patients, two_step
from practice.models import Patient
from references import editing
from references.loader import CALL_TASK, RED_FLAGS
from rehearsal import clock, surgery
from rehearsal.people import InTurn, Person, patient_for, reception_for
from rehearsal.scenario import USUAL_ROW
from rehearsal.stage import open_stage
from review import items, releases, retention, taking
from review.models import StaffCall
from tests.logins import app_code, person
from tests.references.test_versions import add, edit, publish
from tests.story import BOOKS, RED_FLAG, WANTS_SEEN, at, release, run_to

settings.CLOCK = "rehearsal.clock.now"
settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"

TWO_STEP_KEY = "3f1c9a7be2d04455a1b86c0e9d7f2a3b4c5d6e7f"
RECOVERY_CODE = "kq4m7x2p"
CLINICIAN = "Dr Patel"
UNEASY = "Something's not right."
LATER = {"good_time": ["Could you ring back at 3 pm?"]}
WANTS_A_PERSON = {"feeling": ["I'd rather speak to a real person, please."]}
# What happens each time her phone rings.
PEOPLE = {
    "Joyce": [{}],  # nothing raised
    "Albert": [RED_FLAG],  # nobody has taken it
    "Nasreen": [RED_FLAG],  # taken, and not rung
    "Gwyn": [RED_FLAG],  # rung and closed
    "Dorothy": [{"worry": [UNEASY], "doubt": ["No."]}],
    "Stanley": [{"worry": [UNEASY], "doubt": ["Yes."]}],
    "Maureen": [{"worry": ["Should I stop taking the tablets?"]}],
    "Kenneth": [{"feeling": ["This is his daughter speaking."]}],
    "Irene": [{"feeling": ["Pardon?"] * 3}],
    "Ronald": [{"worry": ["My jaw aches when chewing."]}],  # the Practice's own red flag
    "Sheila": [{"good_time": ["No."]}],
    "Frank": ["voicemail"],
    "Pauline": ["no_answer", {}],
    "Cyril": [{"good_time": ["Don't ring me again."]}],
    "Vera": [{"worry": ["I've got a pain in my chest<hangup>"]}],
    "Edith": [WANTS_SEEN],  # booked by reception, and told
    "Harold": [WANTS_SEEN],  # booked by reception, and not yet told
    "Olive": [WANTS_SEEN],  # booked by reception, and not in the book
    "Mabel": [WANTS_SEEN],  # no slots
    "Percy": [WANTS_SEEN],  # booked by hand
    "Enid": [WANTS_SEEN],  # booked by hand, under a Release
    "Leslie": [WANTS_SEEN],  # withdrawn
    "Hilda": [WANTS_SEEN],  # reception asked us to ring back
    "Norman": [WANTS_SEEN],  # on the line to reception
    "Beryl": [WANTS_SEEN],  # not yet released
    "Clive": [{"good_time": ["Ring me in twenty minutes."]}, {}],  # a Promise kept
    "Doris": [{"good_time": ["Ring me in twenty minutes."]}],  # missed
    "Ernest": [{"good_time": ["Ring me at half past three."]}],  # open
    "Freda": [WANTS_A_PERSON],  # open, for a person
    "Gladys": [WANTS_A_PERSON],  # cancelled
    "Ivor": [{"worry": ["The boiler in my bungalow."]}],  # erased
    "Jean": [{"good_time": ["Don't ring me again."]}],  # erased, with her opt-out kept
    "Lionel": [LATER, {}],  # on the line
    "Muriel": [],
    "Nora": [],
    "Oswald": [],
}
ROWS = {
    "Joyce": {"medication_changed": True},
    "Muriel": {"consent": False},
    "Nora": {"phone": ""},
    "Oswald": {"seen_on": "2027-03-09"},  # due tomorrow
}


def her(name):
    return Patient.objects.get(first_name=name)


def item(name, reader):
    items.open_transcript(found := her(name).items.get(), by=reader)
    return found


def hire_staff(practice):
    admin = person(practice, "admin", "Mo Admin", "admin")
    reviewer = person(practice, "reviewer", "Asha Reviewer")
    two_step.turn_on(admin, TWO_STEP_KEY, app_code(TWO_STEP_KEY))
    StaticToken.objects.filter(pk=StaticToken.objects.first().pk).update(token=RECOVERY_CODE)
    return admin, reviewer


def edit_the_texts(admin):
    publish(add(admin))
    publish(edit(admin, RED_FLAGS, "- heart attack*,", "- HEART ... wonky\n- heart attack*,"))
    publish(edit(admin, RED_FLAGS, "- CHEST within 10 words of PAIN, PRESSURE\n", ""), CLINICIAN)
    publish(edit(admin, CALL_TASK, "That's quite alright.", "Very well."), CLINICIAN)
    theirs = "Do look after yourself, {first_name}."
    publish(
        edit(admin, CALL_TASK, "Please get help if you need it, {first_name}.", theirs), CLINICIAN
    )
    editing.add_red_flag(
        title="Hiccups",
        phrases=["hiccups for days"],
        example="I have had hiccups for days.",
        reason="A draft that was never published",
        by=admin,
    )


def import_people(stage, practice):
    rows = []
    for serial, (name, rings) in enumerate(PEOPLE.items()):
        phone = f"+447700900{100 + serial}"
        own = {"patient_ref": surgery.nhs_number(serial), "first_name": name, "phone": phone}
        rows.append(USUAL_ROW | own | ROWS.get(name, {}))
        stage.directory.expect(phone, map(patient_for, rings))
    surgery.import_rows(practice, rows)


def rebook(stage, name, reception):
    stage.directory.expect(surgery.BOOKING_LINE, [reception_for(reception)])
    release(her(name).items.get(), words="still very stiff")
    stage.run_until(clock.now() + timedelta(minutes=5))


def work_the_board(stage, admin, reviewer):
    for name in ("Nasreen", "Stanley", "Maureen", "Kenneth", "Irene", "Ronald", "Vera"):
        taking.take(her(name).checkins.get(), by=reviewer)
    gwyn = item("Gwyn", reviewer)
    items.record_staff_call(gwyn.checkin, StaffCall.Result.PASSED_ON, by=reviewer, note="Duty GP")
    items.close(gwyn, by=reviewer)
    for name in ("Edith", "Harold", "Olive"):
        rebook(stage, name, BOOKS)
    items.record_book_checked(item("Edith", reviewer), booked=True, by=reviewer)
    items.record_book_checked(item("Olive", reviewer), booked=False, by=reviewer)
    rebook(stage, "Mabel", [BOOKS[0], "I'm afraid we're fully booked."])
    rebook(stage, "Hilda", [BOOKS[0], "Can you ring back at five o'clock?", "Thanks."])
    releases.record_booked_by_hand(item("Percy", reviewer), by=reviewer)
    releases.record_booked_by_hand(release(item("Enid", reviewer)).item, by=reviewer)
    releases.withdraw(release(item("Leslie", reviewer)).item, by=reviewer)
    promises.cancel(her("Gladys").promises.get(), by=reviewer)
    promises.add(her("Joyce"), at("11:00", date(2027, 3, 12)), by=reviewer, note="About her scan")
    patients.record_need(her("Oswald"), need="Uses a textphone", by=reviewer)
    patients.record_phone(her("Frank"), phone="+447700900777", by=reviewer)
    patients.record_consent(her("Sheila"), given=False, by=reviewer)
    retention.set_hold(her("Gwyn"), held=True, by=admin)
    for name in ("Ivor", "Jean"):
        items.close(item(name, reviewer), by=reviewer)
        retention.erase(her(name), by=admin)


def run_the_day(stage):
    clock.set_to(at("08:00"))
    practice = surgery.open_practice(checkins_at_once=10)
    practice.closures.create(
        first_day=date(2027, 4, 7), last_day=date(2027, 4, 7), reason="Training"
    )
    person(surgery.open_practice("Another Surgery"), "other", "Sam Other", "admin")
    admin, reviewer = hire_staff(practice)
    edit_the_texts(admin)
    stage.directory.expect(practice.duty_phone, [InTurn(["<key 1>"])])
    tasks.attend_to_call(str(trial.plan_test_call(practice.duty_phone, by=admin)))
    import_people(stage, practice)
    stage.run_until(at("10:50"))
    stage.directory.expect(practice.public_number, [InTurn(["Reception."])])
    number, url = practice.twilio_number, inbound_url(practice.pk)
    stage.network.ring_in(her("Frank").phone, number, url, surgery.ACCOUNT_SID, Person())
    work_the_board(stage, admin, reviewer)
    taking.take(her("Albert").checkins.get(), by=reviewer)  # or calls would be held back
    stage.run_until(at("14:59"))
    promises.miss(her("Doris").promises.get(), "Nobody answered.")
    stage.directory.expect(surgery.BOOKING_LINE, [InTurn(["Please hold."], then="<silence>")])
    release(her("Norman").items.get())
    stage.run_until(at("15:00"))
    run_to(stage, Call.objects.filter(patient=her("Lionel"), awaiting="worry").exists)
    taking.let_go(her("Albert").checkins.get())


call_command("migrate", verbosity=0)
with open_stage() as opened:
    run_the_day(opened)
    call_command("backup", backup := SCRATCH / "backup")
assert set(Promise.objects.values_list("state", flat=True)) == set(Promise.State)
assert set(Call.objects.values_list("kind", flat=True)) == set(Call.Kind)
if connection.vendor == "sqlite":
    statements = "\n".join(sqlite3.connect(backup).iterdump())
    (HERE / "0.1.0.sqlite.sql.xz").write_bytes(lzma.compress(statements.encode()))
else:
    (HERE / "0.1.0.postgresql.dump").write_bytes(backup.read_bytes())
