"""Every form, sent twice. `test_isolation` lists the pages, and fails if one is missing."""

import re
import threading
import time
from copy import deepcopy
from html.parser import HTMLParser
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.template.loader import get_template
from django.test import Client

from board.patients.forms import CHANGES
from board.setup.forms import STEPS
from calls import promises
from calls.models import Promise
from practice import first_run, jobs, staffing
from practice.models import Practice, SentForm
from rehearsal import surgery
from rehearsal.scenario import USUAL_ROW
from tests.admin_pages import admin_of
from tests.board.morning import words_on
from tests.board.test_isolation import TWILIO, URLS, WAITING_LIST, first_practice
from tests.logins import PASSWORD, is_in, person, signed_in, with_two_step

# For boxes that a page leaves empty.
TYPED = {
    "day": "2027-03-12", "due_at": "15:00", "seen_on": "2027-03-10", "first_day": "24/12/2027",
    "patient_ref": surgery.nhs_number(950), "date_of_birth": "2/6/1941", "number": "07700 900999",
    "name": "Ben Okoro", "first_name": "Vera", "surname": "Holt", "username": "ben", "q": "Marsh",
    "note": "A note", "clinician": "Dr Vane", "reason": "A reason", "password": PASSWORD,
}  # fmt: skip


class Forms(HTMLParser):
    """What pressing each button of each posted form on a page would send, and to where."""

    def __init__(self, page):
        super().__init__()
        self.address, self.presses, self.form, self.box = page.request["PATH_INFO"], [], None, None
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        name, kind = has.get("name"), has.get("type")
        if tag == "form" and has.get("method") == "post":
            self.form, self.buttons, self.action = {}, [], has.get("action") or self.address
        elif self.form is None:
            return
        elif tag == "button" and kind != "button":
            self.buttons.append({name: has.get("value", "")} if name else {})
        elif kind in ("radio", "checkbox"):
            if "checked" in has or (kind == "radio" and name not in self.form):
                self.form[name] = has.get("value", "on")
        elif tag == "option":
            if "selected" in has or not self.form[self.box]:
                self.form[self.box] = has.get("value", "")
        elif name and tag in ("input", "select", "textarea"):
            self.form[name], self.box = has.get("value") or TYPED.get(name, ""), name

    def handle_data(self, text):
        if self.form is not None and self.lasttag == "textarea" and text.strip() and self.box:
            self.form[self.box], self.box = text.removeprefix("\n"), None

    def handle_endtag(self, tag):
        if tag == "form" and self.form is not None:
            self.presses += [(self.action, self.form | button) for button in self.buttons]
            self.form = None


def form_on(client, address, **typed):
    page = client.get(address)
    to, fields = next(press for press in Forms(page).presses if press[0] == address)
    return to, fields | typed


def with_file(fields):
    file = SimpleUploadedFile("list.csv", WAITING_LIST.encode())
    return fields | {"file": file} if "file" in fields else fields


def answer_in(response):
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    return response.status_code, response.get("Location"), cookies, response.content


def send(client, address, fields):
    return answer_in(client.post(address, with_file(fields)))


def everything_stored():
    models = set(apps.get_models()) - {SentForm}
    return {model: list(model._base_manager.values_list()) for model in models}


def browser(staff=None):
    client = Client(enforce_csrf_checks=True)
    if staff:
        client.force_login(staff)
    return client


def test_every_posted_form_in_a_template_has_its_token():
    """This reaches the forms that no page shows during the test below."""
    for folder in Path(__file__).parents[2].glob("*/templates"):
        for path in folder.rglob("*.html"):
            for form in re.findall(r'<form[^>]*method="post".*?</form>', path.read_text(), re.S):
                included = re.findall(r'include "(.*?)"', form)
                whole = form + "".join(get_template(name).template.source for name in included)
                assert "{% csrf_token %}" in whole, path


def test_every_form_sent_twice_acts_once_and_shows_the_same(stage, monkeypatch):
    first = first_practice(stage)
    practice, admin = first.practice, first.admin
    practice.jobs.filter(state="running").update(
        state="failed", result={"preview": first.things["preview"]}
    )
    admin.set_password(PASSWORD)
    admin.save()
    with_two_step(admin)
    admin.refresh_from_db()
    # Each press is rolled back, which a job's own process could not share.
    monkeypatch.setattr(jobs, "run_in_own_process", lambda *_, **__: None)
    addresses = [first.address(route) for route, (who, *_) in URLS.items() if who != TWILIO]
    addresses += [f"/patients/{first.things['patient']}/change/{what}/" for what in CHANGES]
    addresses += [f"/set-up/{key}/" for key in STEPS]
    addresses += [f"/checkins/{pk}/" for pk in practice.checkins.values_list("pk", flat=True)]
    client, tried, acted = browser(admin), set(), 0
    pages = [client.get(address) for address in addresses]
    for page in pages:
        for to, fields in Forms(page).presses if page.status_code == 200 else ():
            kind = (re.sub(r"\d+", "", to), fields.get("action"), *sorted(fields))
            if kind in tried:
                continue
            tried.add(kind)
            cookies = deepcopy(client.cookies)
            with transaction.atomic():
                audited = practice.audit.count()
                response = client.post(to, with_file(fields))
                once = everything_stored()
                acted += practice.audit.count() > audited
                assert response.status_code in (200, 302), kind
                assert send(client, to, fields) == answer_in(response), kind
                assert everything_stored() == once, kind
                transaction.set_rollback(True)
            client.cookies = cookies
            if "?" in response.get("Location", ""):
                pages.append(client.get(response.url))  # such as the last step of a Release
            elif "html" in response["Content-Type"]:
                pages.append(response)
    assert {"/account/recovery-codes/", "/lists/previews//import/"} <= {kind[0] for kind in tried}
    assert "grant" in {kind[1] for kind in tried}
    assert len(tried) > 45 and acted > 25, (len(tried), acted)


@pytest.fixture
def edith(practice):
    surgery.import_rows(practice, [USUAL_ROW | {"patient_ref": surgery.nhs_number(1)}])
    return practice.patients.get()


@pytest.mark.servers
def test_the_second_click_waits_for_the_first(transactional_db, edith, monkeypatch):
    add = promises.add
    monkeypatch.setattr(promises, "add", lambda *a, **k: time.sleep(0.3) or add(*a, **k))
    client = browser(person(edith.practice))
    form, answers = form_on(client, f"/patients/{edith.pk}/promise/"), []

    def click():
        same_browser = browser()
        same_browser.cookies.update(client.cookies)
        answers.append(send(same_browser, *form))
        connection.close()

    clicks = [threading.Thread(target=click) for _ in range(2)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, clicks))
    assert answers[0] == answers[1] and Promise.objects.count() == 1
    send(client, *form_on(client, f"/patients/{edith.pk}/promise/"))
    assert Promise.objects.count() == 2, "a fresh form with the same values is a new one"


def test_creating_the_practice_twice_signs_in_once(db):
    client = browser()
    typed = {"practice_name": "Elm Road", "new_password": PASSWORD, "again": PASSWORD}
    form = form_on(client, "/set-up/start/", code=first_run.new_set_up_code(), **typed)
    answer = send(client, *form)
    assert send(client, *form) == answer
    assert answer[1] == "/set-up/" and is_in(client) and Practice.objects.count() == 1


def test_a_new_link_is_shown_again_to_nobody_else_and_is_not_readable_where_it_is_kept(practice):
    client = browser(admin_of(practice))
    form = form_on(client, "/staff/add/")
    link = re.search(rb"/password/[\w/-]+", send(client, *form)[3])[0]
    assert link in send(client, *form)[3]
    assert link not in bytes(SentForm.objects.get().answer)
    del client.cookies[settings.SESSION_COOKIE_NAME]
    assert send(client, *form)[1].startswith("/sign-in/")


def test_an_unused_link_stays_dead_after_reactivating(practice):
    admin, new = admin_of(practice), surgery.hire(practice, "ben", "Ben Okoro")
    client = signed_in(admin)
    link = re.search(
        r"/password/[\w/-]+", client.post(f"/staff/{new.pk}/", {"action": "new_link"}).text
    )[0]
    assert Client().get(link, follow=True).context["validlink"]
    new.refresh_from_db()
    staffing.deactivate(new, by=admin)
    staffing.reactivate(new, by=admin)
    assert not Client().get(link, follow=True).context["validlink"]


def test_a_form_left_open_does_not_undo_a_colleagues_change(practice):
    client = browser(admin_of(practice))
    old = form_on(client, "/set-up/contacts/")
    send(client, *form_on(client, "/set-up/contacts/", duty_phone="07700 900555"))
    send(client, old[0], old[1] | {"duty_email": "new@example.org"})
    practice.refresh_from_db()
    assert (practice.duty_phone, practice.duty_email) == ("+447700900555", "new@example.org")

    clash = client.post(old[0], old[1] | {"duty_phone": "07700 900666"})
    assert "A colleague changed this" in words_on(clash)
    send(client, *next(press for press in Forms(clash).presses if press[0] == old[0]))
    practice.refresh_from_db()
    assert (practice.duty_phone, practice.duty_email) == ("+447700900666", "new@example.org")


def test_a_page_left_open_does_not_give_back_withdrawn_consent(edith):
    client, address = browser(person(edith.practice)), f"/patients/{edith.pk}/change/consent/"
    old = form_on(client, address)
    send(client, *form_on(client, address, given="no"))
    send(client, *old)
    edith.refresh_from_db()
    assert (old[1]["given"], edith.consent) == ("yes", False)


def test_a_token_typed_before_an_error_must_be_typed_again(practice):
    client = browser(admin_of(practice))
    address, fields = form_on(client, "/set-up/twilio/", twilio_auth_token="n" * 32)
    refused = client.post(address, fields | {"twilio_number": "1"})
    mended = next(sent for to, sent in Forms(refused).presses if to == address)
    again = client.post(address, mended | {"twilio_number": fields["twilio_number"]})
    assert "Enter the whole auth token" in words_on(again) and "n" * 32 not in refused.text
