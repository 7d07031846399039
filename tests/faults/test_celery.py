"""Real Celery workers, beat and gunicorn, on PostgreSQL and a Redis of the test's own."""

import os
import time
from urllib.parse import urlsplit

import pytest
from django.db import connection

from rehearsal import surgery
from rehearsal.network import Network
from rehearsal.people import Directory, InTurn
from rehearsal.scenario import USUAL_ROW
from rehearsal.soak import clock
from rehearsal.soak.stack import Stack
from review.models import ReviewItem
from tests.faults.mishaps import CHEST, SAFETY_LINE, heard
from tests.story import BOOKS, at, release

pytestmark = [
    pytest.mark.servers,
    pytest.mark.skipif(connection.vendor != "postgresql", reason="needs DATABASE_URL"),
]

HELLO = ["Yes, speaking", "Yes"]
PATIENCE_SECONDS = 90


@pytest.fixture
def directory():
    return Directory()


@pytest.fixture
def network(transactional_db, directory, tmp_path, settings, monkeypatch):
    monkeypatch.setenv("SOAK_FOLDER", str(tmp_path))
    settings.CLOCK = "rehearsal.soak.clock.now"
    clock.set_to(at("10:00"), speed=30)
    with Network(clock.now, {surgery.ACCOUNT_SID: surgery.AUTH_TOKEN}, directory) as network:
        network.run_in_background(4)
        yield network


@pytest.fixture
def stack(network, tmp_path, settings):
    server = urlsplit(os.environ["DATABASE_URL"])
    url = f"{server.scheme}://{server.netloc}/{connection.settings_dict['NAME']}?{server.query}"
    stack = Stack(tmp_path, url, network.url)
    stack.environment["HOLDFOR_SECRET_KEY"] = settings.SECRET_KEY  # to read the token saved here
    with stack.running():
        yield stack
    assert list(stack.surprises()) == []


def eventually(stack, look):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        stack.check_alive()
        time.sleep(0.05)
    return found


def due_today(directory, *replies):
    directory.expect(USUAL_ROW["phone"], [InTurn(replies, then="<silence>")])
    directory.expect(surgery.BOOKING_LINE, [InTurn(BOOKS)])
    surgery.import_rows(surgery.open_practice(), [USUAL_ROW])


def test_the_chain_from_a_list_to_a_booking(stack, network, directory):
    due_today(directory, *HELLO, "The same.", "My knee is stiff.", "Yes please.", "Mornings")
    release(eventually(stack, ReviewItem.objects.first))
    stack.upsets["emptied Redis"]()
    eventually(stack, ReviewItem.objects.filter(standing="booked").exists)

    assert [call.to for call in network.calls] == [USUAL_ROW["phone"], surgery.BOOKING_LINE]
    assert [call.errors for call in network.calls] == [[], []]


@pytest.mark.parametrize("process", ["redis", "alerts"])
def test_with_redis_or_the_alerts_worker_away_the_alert_still_goes(
    stack, network, directory, process
):
    due_today(directory, *HELLO, CHEST, "Yes")
    [call] = eventually(stack, lambda: network.calls)
    with stack.stopped(process):
        eventually(stack, lambda: call.ended_at and network.messages)
    eventually(stack, ReviewItem.objects.exists)

    assert (call.errors, SAFETY_LINE in heard(call)) == ([], True)
    assert ReviewItem.objects.get().standing == "flagged"
