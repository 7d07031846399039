"""Each page, empty and full, meets WCAG 2.2 AA and fits every width."""

from calls.models import Promise
from rehearsal import surgery
from rehearsal.demo import invented_people
from rehearsal.demo.past_weeks import invent_past_weeks
from rehearsal.people import reception_for
from rehearsal.soak.population import SEEN_ON
from tests.admin_pages import admin_of
from tests.board.morning import address_of, busy_morning, item_of
from tests.story import BOOKS, THURSDAY, WANTS_SEEN, at, release, reviewer, run_to, rung


def test_the_empty_pages(page, sign_in, check_page):
    sign_in(reviewer(surgery.open_practice()))
    for name in ("", "today", "patients", "reports", "read-together", f"missed/{THURSDAY}"):
        page.goto(f"/{name}/" if name else "/")
        check_page(f"empty-{name.partition('/')[0] or 'board'}")


def test_the_lists(stage, page, sign_in, check_page):
    staff = busy_morning(stage)
    surgery.import_rows(
        staff.practice,
        [invented_people.invented_row(40, "Olive Late", at("10:00").date().replace(day=5))],
    )
    stage.run_until(at("10:16"))
    sign_in(staff)
    for name in ("", "today", "reports", "read-together", "missed/2027-03-08"):
        page.goto(f"/{name}/" if name else "/")
        page.wait_for_selector(".news-urgent")
        check_page(name.partition("/")[0] or "board")


def test_the_managers_pages(stage, page, sign_in, check_page):
    practice = surgery.open_practice(daily_limit=20)
    invent_past_weeks(practice, THURSDAY)
    slots = ("GP review", "Blood test", "Nurse: long-term conditions")
    rows = [invented_people.invented_row(n, "Olive Due", SEEN_ON) for n in range(24)]
    surgery.import_rows(practice, [row | {"slot_type": slots[n % 3]} for n, row in enumerate(rows)])
    practice.items.update(filed_at=None, filed_by=None)
    stage.run_until(at("09:00"))
    sign_in(admin_of(practice))
    for name, address in {
        "plan": "today",
        "over-the-limit": f"over-the-limit/{THURSDAY}",
        "cohort": "set-up/cohort",
        "filing": "filing/2027-03-10",
        "summaries": "filing/2027-03-10/pages",
    }.items():
        page.goto(f"/{address}/")
        check_page(name)
    sheets = page.pdf(format="A4").count(b"/Type /Page\n")
    assert sheets == practice.items.filter(checkin__due_day="2027-03-10").count() > 1

    page.get_by_role("link", name="Reports").click()
    page.get_by_text("The weekly figures as a table").click()
    check_page("safety-figures")
    page.locator(".grid a").first.click()
    check_page("calls-behind-a-count")
    page.get_by_role("link", name="Audit trail").click()
    page.get_by_label("Find a patient").fill("Abbott")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Whose entries?").wait_for()
    check_page("audit-search")


def test_the_items(stage, page, sign_in, check_page):
    staff = busy_morning(stage)
    sign_in(staff)
    page.goto(address_of(item_of("Albert")))
    check_page("flagged")
    page.get_by_role("button", name="Record this").click()
    check_page("flagged-error")
    page.get_by_role("link", name="The Call Task").click()
    check_page("call-task")
    page.goto(f"/checkins/{staff.practice.checkins.get(refusal='no_number').pk}/")
    check_page("refusal")

    page.goto(address_of(item_of("Edith")))
    page.get_by_role("button", name="Select all the words").click()
    for summary in page.locator("summary").all():
        summary.click()
    check_page("to-read")
    page.get_by_role("button", name="See what reception will hear").click()
    check_page("preview")

    stage.directory.expect(
        surgery.BOOKING_LINE, [reception_for(["You are number 2 in the queue.", *BOOKS])]
    )
    release(item_of("Edith"), words="My knee is still very stiff")
    run_to(stage, staff.practice.rebookings.exclude(binding_at=None).exists)
    page.goto(address_of(item_of("Edith")))
    check_page("rebooking")
    stage.run_until(at("10:30"))
    page.reload()
    check_page("booked")
    page.get_by_label("In person").check()
    page.get_by_role("button", name="I have yet to tell them").click()
    check_page("to-tell")
    page.get_by_role("link", name="Print a large-print letter").click()
    check_page("letter")


def test_the_leaflet_and_a_call_that_was_put_through(stage, page, sign_in, check_page):
    item = rung(stage, {"feeling": ["<over>Mm", "<key 0>"]}, staffed_line="no_answer")
    sign_in(admin_of(item.practice))
    page.goto(address_of(item))
    page.get_by_text("The reply cut this short").wait_for()
    page.get_by_text("Put through to the staffed line, and nobody answered").wait_for()
    check_page("put-through")
    page.goto("/set-up/patients/")
    page.get_by_label("Text patients").check()
    check_page("reaching-patients")
    page.get_by_role("button", name="Save").click()
    check_page("checklist-finished")
    page.get_by_role("link", name="The leaflet").click()
    check_page("leaflet")
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1


def test_a_mention_that_reception_would_not_book(stage, page, sign_in, check_page):
    replies = WANTS_SEEN | {"feeling": ["Better, and I've had no chest pain at all."]}
    item = rung(stage, replies, reception=[[BOOKS[0], "It all goes through triage now."]])
    sign_in(release(item, words="My knee is still very stiff").granted_by)
    stage.run_until(at("10:45"))
    page.goto(address_of(item))
    page.get_by_label("What the Release holds").wait_for()
    page.get_by_text("What each reader made of it").click()
    check_page("not-booked")


def test_the_patient_pages(stage, page, sign_in, check_page):
    sign_in(busy_morning(stage))
    page.goto("/")
    page.get_by_label("Find a patient").fill("al")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="found").wait_for()
    check_page("search")
    page.get_by_role("link", name="Albert Okafor").click()
    check_page("patient")
    page.get_by_role("link", name="Change consent").click()
    check_page("consent")
    page.goto("/patients/new/")
    page.get_by_role("button", name="Save").click()
    check_page("new-patient-error")
    page.goto(f"/promises/{Promise.objects.get(reason='wants_person').pk}/")
    check_page("promise")
