import io
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command

from calls.twilio.hooks import inbound_url
from rehearsal import surgery

NUMBER, REGION, PROFILE = "The number can ring", "The number is in", "The account has an approved"


def mark_of(title):
    with suppress(CommandError):
        call_command("doctor", stdout=(said := io.StringIO()))
    [line] = [line for line in said.getvalue().splitlines() if line[8:].startswith(title)]
    return line.split()[0]


@pytest.mark.parametrize(
    ("in_ireland", "set_up", "title", "mark"),
    [
        (True, {}, REGION, "MEND"),
        (True, {"regions": ("ie1", "us1")}, REGION, "MEND"),
        (True, {"regions": ("ie1", "ie1")}, REGION, "ok"),
        (False, {"regions": ("ie1", "ie1")}, REGION, "MEND"),
        (False, {}, REGION, "ok"),
        (False, {}, NUMBER, "ok"),
        (False, {"owns_number": False}, NUMBER, "MEND"),
        (False, {"can_text": False}, NUMBER, "MEND"),
        (False, {"voice_url": "https://elsewhere.example.org"}, NUMBER, "LOOK"),
        (False, {}, PROFILE, "ok"),
        (False, {"has_approved_profile": False}, PROFILE, "LOOK"),
    ],
)
def test_it_checks_what_was_set_up_at_twilio(stage, in_ireland, set_up, title, mark):
    practice = surgery.open_practice(twilio_in_ireland=in_ireland)
    vars(stage.network.account_set_up).update({"voice_url": inbound_url(practice.pk)} | set_up)
    assert mark_of(title) == mark


def test_it_says_when_an_upgrade_waits_for_a_clinician(db):
    surgery.open_practice(signed_off_digest="of an earlier version")
    assert mark_of("This version is signed off") == "MEND"
