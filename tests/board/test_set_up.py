from datetime import date, timedelta
from io import StringIO
from xml.etree import ElementTree

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from board.setup.forms import STEPS
from checkin.scheduling.planning import plan_all
from checkin.scheduling.practice_changes import fallback_twiml
from holdfor import tasks
from practice import clock, first_run
from practice.models import Practice, SetUpLink, Staff
from practice.readiness import why_not_dialling
from rehearsal import surgery
from rehearsal.clock import set_to
from rehearsal.network import Faults
from rehearsal.people import InTurn
from rehearsal.scenario import USUAL_ROW
from tests.admin_pages import admin_of, errors, post
from tests.story import reviewer

PASSWORD = "marmalade kettle harbour"
OUT_OF_HOURS = "the surgery, or out of hours 01632 960123"


@pytest.fixture
def admin(client, practice):
    client.force_login(staff := admin_of(practice))
    return staff


def start(client, code, username="manager", password=PASSWORD):
    names = {"practice_name": "Elm Road Surgery", "name": "The Manager", "username": username}
    return post(client, reverse("start"), code=code, new_password=password, again=password, **names)


def save(client, key, **changes):
    """Send a step's form as its page shows it, but for these changes."""
    url = reverse("setup_step", args=[key])
    shown = {field.name: field.value() or "" for field in client.get(url).context["form"]}
    return post(client, url, **shown | changes)


def doctor():
    out = StringIO()
    try:
        call_command("doctor", stdout=out)
    except CommandError:
        return False, out.getvalue()
    return True, out.getvalue()


@pytest.mark.django_db
def test_the_link_works_once_and_is_stored_only_as_a_hash(client):
    call_command("setup_link", stdout=(out := StringIO()))
    link = out.getvalue().split()[-1]
    assert link.partition("#")[2] not in str(SetUpLink.objects.values_list())
    assert "too short" in errors(start(client, link, password="kettle"))

    assert "0 of 6 steps" in start(client, link).text

    admin = Staff.objects.get()
    assert admin.is_admin
    assert admin.check_password(PASSWORD)
    assert "wrong, used or too old" in errors(start(client, link, "another"))
    assert Practice.objects.count() == 1


@pytest.mark.django_db
def test_a_link_lapses_and_a_newer_one_replaces_it(client):
    older, newer = first_run.new_set_up_code(), first_run.new_set_up_code()

    assert "wrong" in errors(start(client, older))
    with time_machine.travel(timezone.now() + timedelta(hours=first_run.HOURS_VALID)):
        assert "wrong" in errors(start(client, newer))


def test_a_taken_username_spends_no_link_and_leaves_no_practice(client, admin):
    code = first_run.new_set_up_code()

    assert "taken" in errors(start(client, code, admin.username.upper()))
    assert Practice.objects.count() == 1
    start(client, code)
    assert Practice.objects.count() == 2


@pytest.mark.parametrize("key", STEPS)
def test_saving_a_step_untouched_changes_nothing(client, admin, key):
    before = list(Practice.objects.values())

    assert save(client, key).request["PATH_INFO"] == reverse("setup")
    assert list(Practice.objects.values()) == before


@pytest.mark.parametrize(
    ("key", "changes", "cause"),
    [
        ("practice", {"nation": "NIR"}, "has no 111"),
        ("practice", {"nation": "NIR", "urgent_advice": "NHS 1-1-1"}, "has no 111"),
        ("practice", {"nation": "NIR", "urgent_advice": "One one one"}, "has no 111"),
        ("practice", {"nation": "NIR", "urgent_advice": "out of hours"}, "whole phone number"),
        ("practice", {"urgent_advice": "111, but it is probably nothing"}, "soften"),
        ("practice", {"urgent_advice": OUT_OF_HOURS}, "Name the clinician"),
        ("practice", {"public_number": "01632 960002"}, "ring itself"),
        ("hours", {"calling_ends_at": "09:00"}, "must end later"),
        ("hours", {"calling_ends_at": "20:00"}, "within opening hours"),
        ("booking_line", {"booking_line": "999"}, "a UK number"),
        ("booking_line", {"booking_keys": "2, 1"}, "up to 8 keys"),
        ("contacts", {"duty_phone": "01632 960123"}, "a UK mobile"),
        ("contacts", {"second_phone": "07700 900001"}, "another person"),
        ("patients", {"staffed_number": "01632 960002"}, "ring itself"),
        ("twilio", {"fallback_url": "http://example.org/x"}, "https://"),
        ("twilio", {"fallback_url": "https://HoldFor.example.org:8443/x"}, "somewhere else"),
    ],
)
def test_a_bad_setting_is_refused_and_nothing_is_saved(
    client, admin, settings, key, changes, cause
):
    settings.PUBLIC_URL = "https://holdfor.example.org"
    before = list(Practice.objects.values())

    assert cause in errors(save(client, key, **changes))
    assert list(Practice.objects.values()) == before


@pytest.mark.parametrize("advice", ["NHS 24 on 111", "020 7946 0111", "(01632) 960123"])
def test_the_usual_ways_of_writing_urgent_advice_are_taken(client, admin, advice):
    save(client, "practice", urgent_advice=advice, clinician="Dr Patel")

    assert admin.practice.sign_offs.get().urgent_advice == advice


def test_the_fallback_says_the_practices_own_numbers(client, admin):
    changes = {"name": "Elm & Ash <Surgery>", "nation": "NIR", "urgent_advice": OUT_OF_HOURS}
    save(client, "practice", clinician="Dr Patel", **changes)

    said = ElementTree.fromstring(fallback_twiml(Practice.objects.get())).findtext("Say/prosody")

    assert "Elm & Ash <Surgery>" in said
    assert "oh one six three two, nine six oh one two three" in said
    assert "one one one" not in said


def test_new_twilio_details_need_a_new_test_call_and_the_token_is_never_shown(stage, client):
    practice = surgery.open_practice(twilio_auth_token="an-earlier-auth-token")
    client.force_login(admin_of(practice))
    refused = save(client, "twilio", twilio_auth_token=surgery.AUTH_TOKEN, twilio_number="")
    assert surgery.AUTH_TOKEN not in refused.text
    assert "an-earlier" not in client.get(reverse("setup_step", args=["twilio"])).text

    save(client, "twilio", twilio_auth_token=surgery.AUTH_TOKEN)

    assert why_not_dialling(Practice.objects.get(), clock.now()) == "Set-up is not finished"
    assert surgery.AUTH_TOKEN not in str(practice.audit.values_list())
    tries = ["<key 2>"], ["<key 1>", "<silence>"], ["<key 1>", "About the same."]
    stage.directory.expect("+447700900555", map(InTurn, tries))
    for told in ("press 1 when you are asked", "did not hear you say", "The test call passed"):
        post(client, reverse("test_call"), number="07700 900555")
        tasks.sweep()
        assert stage.network.calls[-1].ended_at is None
        stage.run_until(clock.now() + timedelta(minutes=2))
        assert told in client.get(reverse("test_call")).text
    assert not why_not_dialling(Practice.objects.get(), clock.now())


def test_the_checklist_shows_whether_the_duty_contact_got_the_test_text(stage, client):
    client.force_login(admin_of(surgery.open_practice()))
    for fails, shown in ((True, "Not delivered"), (False, "reached 07700 900001")):
        stage.network.faults = lambda _, fails=fails: Faults(sms_fails=fails)
        post(client, reverse("test_call"), number="07700 900555")
        stage.run_until(clock.now() + timedelta(minutes=3))
        assert shown in client.get(reverse("setup")).text
    save(client, "contacts", duty_phone="07700 900009")
    assert "Not tried" in client.get(reverse("setup")).text


def test_the_leaflet_gives_the_practices_own_numbers(client, practice):
    client.force_login(reviewer(practice))
    page = client.get(reverse("leaflet")).text
    assert all(each in page for each in ("01632 960002", "01632 960000", "ring 111", "ring 999"))


def test_a_test_call_is_not_placed_long_after_it_was_asked_for(stage, client):
    client.force_login(admin_of(surgery.open_practice()))
    post(client, reverse("test_call"), number="07700 900555")

    set_to(clock.now() + timedelta(hours=1))
    tasks.sweep()

    assert not stage.network.calls
    assert "Ring me now" in client.get(reverse("test_call")).text


def test_a_closure_moves_a_planned_due_day_and_removing_it_moves_it_back(client, admin):
    practice = admin.practice
    surgery.import_rows(practice, [USUAL_ROW])
    plan_all(clock.now())

    post(client, reverse("closures"), first_day="2027-03-11")
    plan_all(clock.now())
    assert not practice.checkins.exists()

    post(client, reverse("remove_closure", args=[practice.closures.get().pk]))
    plan_all(clock.now())
    assert practice.checkins.get().due_day == date(2027, 3, 11)


def test_a_change_of_nation_moves_a_due_day_off_its_bank_holiday(client, admin):
    st_patricks_day = clock.now() + timedelta(days=6)
    surgery.import_rows(admin.practice, [USUAL_ROW])
    admin.practice.appointments.update(seen_on=date(2027, 3, 14))
    plan_all(st_patricks_day)
    assert admin.practice.checkins.get().due_day == date(2027, 3, 17)

    save(client, "practice", nation="NIR", urgent_advice=OUT_OF_HOURS, clinician="Dr Patel")
    plan_all(st_patricks_day + timedelta(days=1))

    assert admin.practice.checkins.get().due_day == date(2027, 3, 18)


def test_a_reviewer_cannot_open_any_step(client, practice):
    client.force_login(reviewer(practice))
    urls = [reverse(name) for name in ("setup", "closures", "test_call")]
    urls += [reverse("setup_step", args=[key]) for key in STEPS]

    assert {client.post(url).status_code for url in urls} == {403}


def test_doctor_says_how_to_mend_each_thing(db):
    Practice.objects.create(name="Elm Road Surgery")

    passed, said = doctor()

    assert not passed
    remedies = ("HOLDFOR_PUBLIC_URL", "HOLDFOR_LIVE_CALLING", "HOLDFOR_SMTP_HOST", "holdfor serve")
    assert all(each in said for each in (*remedies, "Place the test call", "named clinician"))


def test_doctor_passes_a_ready_installation_and_tries_the_twilio_account(stage, settings):
    settings.PUBLIC_URL = "https://holdfor.example.org"
    settings.DEFAULT_FROM_EMAIL = "holdfor@example.org"
    surgery.open_practice()
    stage.run_until(clock.now())
    passed, said = doctor()
    assert passed, said

    Practice.objects.update(twilio_auth_token="a-mistaken-auth-token")

    passed, said = doctor()
    assert not passed
    assert "Twilio error 20003" in said
