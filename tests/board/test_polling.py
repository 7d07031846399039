"""A poll is cheap when nothing has changed, and misses nothing that has."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from board.polling import VERSION
from calls import promises
from practice.models import Patient, Practice
from rehearsal import clock, surgery
from tests.board.morning import address_of, signed_in, words_on
from tests.board.test_item import opened
from tests.story import RED_FLAG, WANTS_SEEN, arrange, at, reviewer, rung


class Tab:
    def __init__(self, client, address="/"):
        self.client, self.address, self.version = client, address, ""
        self.poll()

    def poll(self):
        """The new words, or None."""
        headers = {"HX-Request": "true", VERSION: self.version}
        self.response = self.client.get(self.address, headers=headers)
        self.version = self.response[VERSION]
        return None if self.response.status_code == 204 else words_on(self.response)


@pytest.mark.parametrize("address", ["/", "/pulse/", "item"])
def test_a_poll_that_finds_no_change_draws_nothing(stage, address):
    item = rung(stage, RED_FLAG)
    tab = Tab(opened(item), address_of(item) if address == "item" else address)
    Practice.objects.update(swept_at=timezone.now(), alerts_swept_at=timezone.now())
    tab.poll()
    Practice.objects.update(swept_at=timezone.now())
    assert tab.poll() is None and not tab.response.templates


@pytest.mark.parametrize(
    ("sql", "shown"),
    [
        ("UPDATE practice_patient SET surname = 'Moor'", "Edith Moor"),
        ("UPDATE calls_turn SET text = 'A new worry' WHERE line = 'worry'", "A new worry"),
        ("UPDATE review_reviewitem SET standing = 'concern'", "Read soon"),
        ("UPDATE practice_practice SET paused_reason = 'staff'", "Dialling is paused"),
    ],
)
def test_it_sees_a_change_that_nobody_announced(stage, sql, shown):
    tab = Tab(signed_in(reviewer(rung(stage, WANTS_SEEN).practice)))
    with connection.cursor() as cursor:
        cursor.execute(sql)
    assert shown in tab.poll()
    assert tab.poll() is None


def test_it_sees_a_deadline_pass_and_the_worker_stop(stage):
    patient = arrange(stage)
    staff, due = reviewer(patient.practice), at("09:00") + timedelta(seconds=20)
    promises.add(patient, due, by=staff)
    Practice.objects.update(swept_at=timezone.now(), alerts_swept_at=timezone.now())
    clock.set_to(at("09:00"))
    tab = Tab(signed_in(staff))
    clock.set_to(due - timedelta(seconds=1))
    assert tab.poll() is None
    clock.set_to(due + timedelta(seconds=1))
    assert "Overdue" in tab.poll()
    Practice.objects.update(swept_at=timezone.now() - timedelta(minutes=2))
    assert "worker has stopped" in tab.poll()


def test_colleagues_share_a_drawing_and_each_is_audited_but_strangers_do_not(stage):
    item = rung(stage, WANTS_SEEN)
    Tab(signed_in(reviewer(item.practice)))
    ben = reviewer(item.practice, "ben", "Ben Second")
    second = Tab(signed_in(ben))
    assert "very stiff" in words_on(second.response) and not second.response.templates
    assert Patient.objects.get().audit.filter(staff=ben, is_read=True).count() == 1
    stranger = Tab(signed_in(reviewer(surgery.open_practice("Oak Lane"), "stranger")))
    assert "Edith" not in words_on(stranger.response)
