import json
from base64 import b32decode
from datetime import timedelta

import time_machine
from django.utils import timezone
from playwright.sync_api import expect

from rehearsal import surgery
from rehearsal.scenario import USUAL_ROW
from rehearsal.stage import web_address
from tests.logins import PASSWORD, app_code, person


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name).click()


def give_password(page, username, password=PASSWORD):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    press(page, "Sign in")


def test_a_new_colleague_gets_from_a_link_to_the_board(page, sign_in, check_page, settings):
    settings.PUBLIC_URL = web_address()
    sign_in(person(surgery.open_practice(), "admin", "Ada Admin", "admin"))
    page.goto("/staff/")
    follow(page, "Add a person")
    page.get_by_label("Full name").fill("Ben Okafor")
    press(page, "Add, and make their link")
    check_page("add-staff")
    page.get_by_label("Username").fill("ben")
    press(page, "Add, and make their link")
    check_page("password-link")
    link = page.locator("#link").inner_text()
    follow(page, "Back to staff")
    check_page("staff")
    follow(page, "Ben Okafor")
    check_page("staff-member")
    press(page, "Sign out")

    settings.LIVE_CALLING = True
    page.goto(link)
    check_page("choose-password")
    for label in ("New password", "New password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    press(page, "Set password")
    check_page("sign-in")
    give_password(page, "ben")
    check_page("two-step")
    assert page.get_by_alt_text("A QR code").evaluate("image => image.naturalWidth")
    key = b32decode(page.locator("#key").inner_text().replace(" ", "")).hex()
    page.get_by_label("The 6-digit code").fill(app_code(key))
    page.get_by_label("Your current password").fill(PASSWORD)
    press(page, "Turn on two-step sign-in")
    check_page("recovery-codes")
    recovery_code = page.locator("#codes code").first.inner_text()
    press(page, "Sign out")

    give_password(page, "ben")
    check_page("sign-in-code")
    page.get_by_label("Code").fill(recovery_code)
    press(page, "Sign in")
    follow(page, "Ben Okafor")
    expect(page.get_by_text("9 left")).to_be_visible()
    check_page("account")
    for name, address in {"change-password": "password", "new-codes": "recovery-codes"}.items():
        page.goto(f"/account/{address}/")
        check_page(name)


def test_dead_ends_say_what_to_do(page, check_page):
    page.goto("/nothing/")
    check_page("not-found")
    page.goto("/password/MQ/stale/")
    check_page("dead-link")
    follow(page, "Sign in")
    for _ in range(5):
        give_password(page, "nobody")
    expect(page.get_by_role("heading", name="This login is locked")).to_be_visible()
    check_page("locked-out")


def test_a_board_left_open_becomes_the_sign_in_page(page, sign_in):
    sign_in(person(surgery.open_practice()))
    page.goto("/today/")
    with time_machine.travel(timezone.now() + timedelta(minutes=31)):
        page.wait_for_url("**/sign-in/?next=/today/")
    expect(page.get_by_role("heading", level=1)).to_have_text(["Sign in"])
    give_password(page, "asha")
    page.wait_for_url("**/today/")


def test_an_admin_exports_holds_and_erases(page, sign_in, check_page):
    practice = surgery.open_practice()
    surgery.import_rows(practice, [USUAL_ROW])
    sign_in(person(practice, "admin", "Ada Admin", "admin"))
    her_page = f"/records/patients/{practice.patients.get().pk}/"
    page.goto(her_page)
    check_page("patient-data")
    with page.expect_download() as download:
        press(page, "Download the data")
    assert json.loads(download.value.path().read_text())["patient"][0]["first_name"] == "Edith"
    press(page, "Place a hold")
    check_page("patient-held")
    page.goto("/records/")
    check_page("retention")
    page.get_by_role("link", name="audit trail", exact=True).click()
    check_page("audit")

    page.goto(her_page)
    press(page, "Lift the hold")
    page.get_by_label("surname").fill("Marsh")
    press(page, "Erase for good")
    expect(page.get_by_text("The patient is erased.")).to_be_visible()
