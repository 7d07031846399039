"""Signing in as a person does, through the pages."""

from django.test import Client
from django.urls import reverse
from django_otp.oath import totp

from practice import two_step
from rehearsal import surgery

PASSWORD = "teapot lantern orchard"


def person(practice, username="asha", name="Asha Reviewer", role="reviewer"):
    staff = surgery.hire(practice, username, name, role)
    staff.set_password(PASSWORD)
    staff.save()
    return staff


def try_password(username, password=PASSWORD, client=None, **more):
    fields = {"username": username, "password": password, **more}
    return (client or Client()).post(reverse("sign_in"), fields)


def signed_in(staff):
    client = Client()
    client.force_login(staff)
    return client


def is_in(client):
    return client.get(reverse("account")).status_code == 200


def app_code(key, steps_ahead=0):
    return f"{totp(bytes.fromhex(key), drift=steps_ahead):06}"


def with_two_step(staff):
    """Her app's key, and her recovery codes."""
    key = two_step.new_key()
    return key, two_step.turn_on(staff, key, app_code(key))
