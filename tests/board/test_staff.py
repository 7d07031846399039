import io
import re
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice import two_step
from practice.models import Staff
from tests.logins import is_in, person, signed_in, try_password, with_two_step

NEW = "kettle meadow violin"


@pytest.fixture
def admin(practice):
    return person(practice, "admin", "Ada Admin", "admin")


@pytest.fixture
def asha(practice):
    return person(practice)


def act(admin, member, action):
    page = reverse("staff_member", args=[member.pk])
    response = signed_in(admin).post(page, {"action": action}, follow=True)
    member.refresh_from_db()
    return response


def add(admin, username="Ben"):
    fields = {"name": "Ben Okafor", "username": username, "role": "reviewer"}
    return signed_in(admin).post(reverse("add_staff"), fields).text


def link_in(text):
    return re.search(r"/password/\S+?/\S+?/", text)[0]


def choose(link, password=NEW, again=None):
    client = Client()
    form_at = client.get(link).get("Location", link)
    return client.post(form_at, {"new_password": password, "again": again or password}, follow=True)


def test_a_new_person_chooses_a_password_by_a_link_that_works_once(admin):
    link = link_in(add(admin))
    for weak in (("short",), ("password1234",), ("123456789012345",), (NEW, "another thing")):
        assert "There is a problem" in choose(link, *weak).text
    assert "Sign in as ben" in choose(link).text
    assert "no longer works" in choose(link, "something else entirely").text
    assert try_password("ben", NEW).status_code == 302


def test_a_link_dies_with_time_a_newer_link_or_the_login(admin):
    first = link_in(add(admin))
    ben = Staff.objects.get(username="ben")
    second = link_in(act(admin, ben, "new_link").text)
    assert "no longer works" in choose(first).text
    with time_machine.travel(timezone.now() + timedelta(hours=73)):
        assert "no longer works" in choose(second).text
    act(admin, ben, "deactivate")
    assert "no longer works" in choose(second).text


def test_a_username_is_taken_whatever_its_capitals(admin, asha):
    assert "That username is taken" in add(admin, "ASHA")


def test_deactivating_ends_sessions_for_good(admin, asha):
    session = signed_in(asha)
    act(admin, asha, "deactivate")
    assert try_password("asha").status_code == 200
    act(admin, asha, "reactivate")
    assert not is_in(session)
    assert try_password("asha").status_code == 302


def test_a_change_of_role_applies_to_open_sessions(admin, asha):
    session = signed_in(asha)
    for action, status in (("make_admin", 200), ("make_reviewer", 403)):
        act(admin, asha, action)
        assert session.get(reverse("staff")).status_code == status


@pytest.mark.parametrize("action", ["deactivate", "make_reviewer"])
def test_the_last_admin_who_can_sign_in_stays(admin, asha, action):
    act(admin, asha, "make_admin")
    assert "is the last admin" in act(admin, admin, action).text
    assert admin.is_admin
    assert admin.is_active
    try_password("asha")
    act(admin, admin, action)
    assert not (admin.is_admin and admin.is_active)


def test_an_admin_unlocks_a_login_and_resets_two_step(admin, asha):
    with_two_step(asha)
    for _ in range(5):
        try_password("asha", "wrong")
    assert "Locked" in signed_in(admin).get(reverse("staff")).text
    act(admin, asha, "unlock")
    act(admin, asha, "reset_two_step")
    assert try_password("asha").url == "/"
    assert admin.practice.audit.filter(staff=admin).count() == 2


@pytest.mark.parametrize("action", ["new_link", "reset_two_step", "nonsense"])
def test_an_admins_open_screen_cannot_take_over_their_own_login(admin, action):
    with_two_step(admin)
    act(admin, admin, action)
    assert two_step.is_on(admin)
    assert admin.has_usable_password()


def test_the_command_line_lets_a_locked_out_admin_back_in(admin, asha):
    with_two_step(admin)
    for _ in range(5):
        try_password("admin", "wrong")
    call_command("recover", "admin", stdout=(said := io.StringIO()))
    choose(link_in(said.getvalue()))
    assert try_password("admin", NEW).url == "/"
    with pytest.raises(CommandError, match="The admins are: admin"):
        call_command("recover", "asha")
