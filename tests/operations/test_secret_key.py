import io

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from calls.twilio.hooks import inbound_url
from practice.models import Practice
from rehearsal.surgery import AUTH_TOKEN
from tests.faults.mishaps import post
from tests.logins import app_code, is_in, person, try_password, with_two_step
from tests.story import arrange, at, rung

NEW_KEY = "another-key-for-the-tests-" * 3


def give(code):
    try_password("asha", client=(client := Client()))
    return client, client.post(reverse("sign_in_code"), {"code": code})


def test_without_its_key_holdfor_says_what_to_do_and_loses_no_record(stage, settings):
    item = rung(stage)
    key, codes = with_two_step(person(item.practice, role="admin"))
    settings.SECRET_KEY = NEW_KEY

    client, page = give(app_code(key, 1))
    assert not is_in(client)
    assert "Use a recovery code" in page.text
    client, _ = give(codes[0])
    assert "secret key has changed" in client.get("/").text
    assert "Better, thank you" in client.get(reverse("checkin", args=[item.checkin_id])).text
    assert post(inbound_url(item.practice_id), {}, token="").status_code == 403
    with pytest.raises(CommandError):
        call_command("doctor", stdout=(said := io.StringIO()))
    assert "cannot read 2 of" in said.getvalue()


def test_nobody_is_used_up_meanwhile_and_the_old_key_still_works_once_found(stage, settings):
    arrange(stage)
    old_key, settings.SECRET_KEY = settings.SECRET_KEY, NEW_KEY
    stage.run_until(at("10:10"))
    Practice.objects.get().save()
    assert not stage.network.calls

    settings.SECRET_KEY = old_key
    stage.run_until(at("10:20"))
    assert len(stage.network.calls) == 1


def test_the_key_can_be_changed(transactional_db, practice, settings, monkeypatch):
    def change_key(typed):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))
        call_command("change_key", stdout=io.StringIO())

    key, _ = with_two_step(person(practice))
    old_key, settings.SECRET_KEY = settings.SECRET_KEY, NEW_KEY
    with pytest.raises(CommandError, match="cannot read 2 of"):
        change_key("not the old key")

    change_key(old_key)

    assert Practice.objects.get().twilio_auth_token == AUTH_TOKEN
    assert is_in(give(app_code(key, 1))[0])
