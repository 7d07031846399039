import re
from base64 import b32decode
from datetime import timedelta

import pytest
import time_machine
from axes.models import AccessAttempt
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice import staffing, two_step
from tests.logins import PASSWORD, app_code, is_in, person, signed_in, try_password, with_two_step

POLL = {"HX-Request": "true", "HX-Current-URL": "http://testserver/today/?page=2"}


@pytest.fixture
def asha(practice):
    return person(practice)


def trail(practice):
    return list(practice.audit.order_by("pk").values_list("action", flat=True))


def minutes_later(minutes):
    return time_machine.travel(timezone.now() + timedelta(minutes=minutes))


def give_code(client, code):
    return client.post(reverse("sign_in_code"), {"code": code})


def test_signing_in_and_out_are_recorded(asha, client):
    try_password("asha", "wrong", client)
    assert try_password("ASHA", client=client, next="/today/").url == "/today/"
    assert is_in(client)
    client.post(reverse("sign_out"))
    assert not is_in(client)
    wrong = "refused a wrong password for the login of Asha Reviewer"
    assert trail(asha.practice) == [wrong, "signed in", "signed out"]


def test_signing_in_leads_nowhere_else(asha):
    assert try_password("asha", next="https://example.org/").url == "/"


@pytest.mark.parametrize("username", ["", "a\0b", "x" * 5000, "nobody"])
def test_a_bad_username_gets_an_error(asha, username):
    assert "There is a problem" in try_password(username).text


def test_five_wrong_tries_lock_that_login_and_nobody_else_at_the_address(asha):
    person(asha.practice, "ben", "Ben Reviewer")
    for spelling in ("asha", "Asha", "ASHA", "aSha", "ashA"):
        try_password(spelling, "wrong")
    entries = len(trail(asha.practice))

    refused = try_password("asha")
    assert refused.status_code == 429
    assert "within 15 minutes" in refused.text
    assert len(trail(asha.practice)) == entries
    assert trail(asha.practice)[-1].endswith("and locked it")
    assert try_password("ben").status_code == 302
    with minutes_later(16):
        assert try_password("asha").status_code == 302


def test_a_stranger_cannot_lock_her_out_of_a_browser_that_she_has_used(asha):
    key, codes = with_two_step(asha)
    desk, laptop = Client(), Client()
    for browser, code in zip((desk, laptop), codes, strict=False):
        try_password("asha", client=browser)
        give_code(browser, code)
        browser.post(reverse("sign_out"))
    for _ in range(5):
        try_password("asha", "wrong")
        try_password("asha", "wrong", client=laptop)

    try_password("asha", client=desk)
    give_code(desk, app_code(key, 1))

    assert is_in(desk)
    assert try_password("asha").status_code == 429
    assert try_password("asha", client=laptop).status_code == 429
    staffing.unlock(asha, by=person(asha.practice, "admin", role="admin"))
    assert try_password("asha", client=laptop).status_code == 302


def test_a_browser_is_known_for_one_login_and_until_its_password_changes(asha, client):
    ben = person(asha.practice, "ben", "Ben Reviewer")
    try_password("ben", client=client)
    for username in ("asha", "ben") * 5:
        try_password(username, "wrong")
    assert try_password("asha", client=client).status_code == 429
    assert try_password("ben", client=client).status_code == 302
    staffing.set_password(ben, PASSWORD)
    assert try_password("ben", client=client).status_code == 429


def test_a_password_alone_opens_nothing_once_two_step_is_on(asha, client):
    key, _ = with_two_step(asha)
    assert try_password("asha", client=client, next="/today/").url == reverse("sign_in_code")
    assert not is_in(client)
    code = app_code(key, 1)
    assert give_code(client, f"{code[:3]} {code[3:]}").url == "/today/"
    assert is_in(client)

    again = Client()
    try_password("asha", client=again)
    give_code(again, code)
    assert not is_in(again)


def test_a_code_alone_opens_nothing(asha, client):
    key, _ = with_two_step(asha)
    assert give_code(client, app_code(key, 1)).url == reverse("sign_in")
    assert not is_in(client)


def test_a_recovery_code_works_once(asha):
    _, codes = with_two_step(asha)
    for works in (True, False):
        client = Client()
        try_password("asha", client=client)
        give_code(client, codes[0].upper())
        assert is_in(client) == works
    assert two_step.codes_left(asha) == 9


def test_wrong_codes_lock_the_login_though_the_password_is_given_again(asha, client):
    key, _ = with_two_step(asha)
    for _ in range(5):
        try_password("asha", client=client)
        give_code(client, "notacode")
    give_code(client, app_code(key, 1))
    assert not is_in(client)
    assert try_password("asha").status_code == 429
    assert "notacode" not in AccessAttempt.objects.get().post_data


def test_a_login_deactivated_half_way_in_gets_no_further(asha, client):
    key, _ = with_two_step(asha)
    try_password("asha", client=client)
    staffing.deactivate(asha, by=person(asha.practice, "admin", role="admin"))
    assert give_code(client, app_code(key, 1)).url == reverse("sign_in")


def test_live_calling_allows_only_setting_up_two_step(asha, settings):
    client, elsewhere, set_up = signed_in(asha), signed_in(asha), reverse("set_up_two_step")
    settings.LIVE_CALLING = True
    assert client.get("/").url == set_up
    assert client.get("/", headers=POLL)["HX-Redirect"] == set_up
    assert client.get("/pulse/", headers=POLL | {"HX-Current-URL": set_up}).status_code == 204

    key = b32decode(client.get(set_up).context["key"].replace(" ", "")).hex()
    assert key not in str(dict(client.session))
    code = app_code(key)
    for wrong in ({"code": "12", "password": PASSWORD}, {"code": code, "password": "wrong"}):
        assert "There is a problem" in client.post(set_up, wrong).text
        assert not two_step.is_on(asha)
    shown = client.post(set_up, {"code": code, "password": PASSWORD}).text
    assert len(set(re.findall(r"<code>(\w{4} \w{4})</code>", shown))) == 10
    assert is_in(client)
    assert not is_in(elsewhere)


def test_a_failed_move_to_a_new_phone_keeps_the_old_one(asha):
    key, _ = with_two_step(asha)
    signed_in(asha).post(reverse("set_up_two_step"), {"code": "12", "password": PASSWORD})
    assert two_step.accepts(asha, app_code(key, 1))


def test_polling_does_not_keep_a_session_alive_and_is_sent_to_sign_in_whole(asha):
    client = signed_in(asha)
    client.get("/")
    with minutes_later(20):
        assert "HX-Redirect" not in client.get("/", headers=POLL)
    with minutes_later(31):
        polled = client.get("/", headers=POLL)
    assert (polled["HX-Redirect"], polled.text) == ("/sign-in/?next=/today/", "")
    assert "signed out after 30 idle minutes" in client.get(reverse("sign_in")).text
    assert not is_in(client)


def test_opening_pages_keeps_a_session_alive(asha):
    client = signed_in(asha)
    for minutes in (0, 25, 50, 75):
        with minutes_later(minutes):
            assert is_in(client)


def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(asha):
    client, elsewhere = signed_in(asha), signed_in(asha)
    new = {"new_password": "kettle meadow violin", "again": "kettle meadow violin"}
    assert client.post(reverse("change_password"), new | {"password": "no"}).status_code == 200
    assert "kettle" not in AccessAttempt.objects.get().post_data
    assert client.post(reverse("change_password"), new | {"password": PASSWORD}).status_code == 302
    assert is_in(client)
    assert not is_in(elsewhere)
