"""A Practice part-way through a busy morning, reached through real calls."""

from html import unescape

from django.test import Client
from django.utils.html import strip_tags

from practice.calendar import Calendar
from practice.models import Practice, Staff
from rehearsal import surgery
from rehearsal.demo import invented_people
from rehearsal.people import patient_for
from tests.story import THURSDAY, at, reviewer


def busy_morning(stage):
    """The demo's patients, rung by a quarter past ten. Gives an admin who works there."""
    practice = surgery.open_practice()
    rows = invented_people.invented_list(Calendar(practice), THURSDAY)
    surgery.import_rows(practice, rows)
    for row, part in zip(rows, invented_people.PARTS, strict=False):
        stage.directory.expect(row["phone"], map(patient_for, part))
    stage.run_until(at("10:15"))
    return reviewer(practice, role=Staff.Role.ADMIN)


def item_of(first_name):
    return Practice.objects.get().items.get(patient__first_name=first_name)


def address_of(item):
    return f"/checkins/{item.checkin_id}/"


def signed_in(staff):
    client = Client()
    client.force_login(staff)
    return client


def words_on(response):
    """What a person would read on the page."""
    assert response.status_code == 200
    return " ".join(unescape(strip_tags(response.text)).split())


def lists_on(client, address="/"):
    """Each list's rows, by its title."""
    return {shown.listing.title: list(shown.page) for shown in client.get(address).context["lists"]}
