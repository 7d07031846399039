from datetime import timedelta

from playwright.sync_api import expect

from board.setup.start import invitation
from calls.models import Turn
from checkin.settling import scan_call
from practice import clock, jobs
from practice.models import Job, Practice
from rehearsal import surgery
from rehearsal.people import InTurn, ScriptedPatient
from rehearsal.scenario import USUAL_ROW
from tests.admin_pages import admin_of
from tests.practice.list_files import ada, as_csv, table, zoe
from tests.story import at, rung

PASSWORD = "marmalade kettle harbour"
SLOW = {"timeout": 30_000}


def follow(page, name):
    page.get_by_role("main").get_by_role("link", name=name, exact=True).click()


def go_to(page, section):
    page.get_by_role("navigation", name="Main").get_by_role("link", name=section).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill(page, answers):
    for label, answer in answers.items():
        page.get_by_label(label, exact=True).fill(answer)


def sees(page, words):
    expect(page.get_by_role("main")).to_contain_text(words, **SLOW)


def choose_file(page, label, *rows):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": as_csv(table(*rows))}
    page.get_by_label(label, exact=True).set_input_files(file)


def sign_off(page, button):
    fill(page, {"The clinician's full name": "Dr Patel"})
    page.get_by_label("They have read it").check()
    press(page, button)


STEPS = {
    "The Practice": {"The Practice's phone number": "01632 960000"},
    "The booking line": {"The number that patients ring to book": "01632 960001"},
    "Duty contacts": {
        "Duty contact's mobile": "07700 900001",
        "Duty contact's email": "duty@example.org",
        "Second contact's mobile": "07700 900002",
        "Second contact's email": "second@example.org",
    },
    "Twilio": {
        "Account SID": surgery.ACCOUNT_SID,
        "Auth token": surgery.AUTH_TOKEN,
        "Twilio number": "01632 960002",
        "Fallback URL": "https://fallback.example.org/fallback.xml",
    },
    "Hours and the daily limit": {"Check-in Calls start": "09:30"},
}


def test_from_an_empty_installation_to_a_rehearsed_call(stage, page, check_page):
    page.goto(invitation().split()[-1])
    assert "#" not in page.url
    check_page("start")
    names = {"The Practice's name": "Elm Road Surgery", "Your full name": "The Manager"}
    passwords = {"New password": PASSWORD, "New password again": PASSWORD}
    fill(page, names | {"Username": "manager"} | passwords)
    press(page, "Create the Practice")
    sees(page, "0 of 6 steps are done")
    check_page("checklist")

    for step, answers in STEPS.items():
        follow(page, step)
        fill(page, answers)
        if step == "The Practice":
            page.get_by_label("England").check()
        check_page(f"step-{step.split()[-1].lower()}")
        press(page, "Save")
    follow(page, "Closures")
    fill(page, {"First day": "12/03/2027", "Reason (optional)": "Training day"})
    press(page, "Add the closure")
    check_page("closures")

    go_to(page, "Lists")
    rows = [
        ada(seen="08/03/2027", consent=None, Ring="Yes"),
        zoe(seen="09/03/2027", consent=None, Ring="Yes", phone="07700 900124"),
        zoe(nhs=surgery.nhs_number(7), seen="08/03/2027", consent=None, Ring="No"),
        zoe(nhs="9990000019", consent=None, Ring="Yes"),
    ]
    choose_file(page, "The list", *rows)
    press(page, "Preview the list")
    sees(page, "0 will be rung")
    follow(page, "Change the columns")
    page.get_by_label("Consent to be rung").select_option("Ring")
    choose_file(page, "The same file again", *rows)
    check_page("list-columns")
    press(page, "Preview the list again")
    sees(page, "2 will be rung and 1 will not")
    sees(page, "Monday 15 March: 1")
    check_page("list-preview")
    press(page, "Import the list")
    sees(page, "The list is imported")
    check_page("list-imported")
    go_to(page, "Lists")
    check_page("lists")

    stage.directory.expect("+447700900555", [InTurn(["<key 1>", "About the same."])])
    stage.directory.expect("+447700900123", [ScriptedPatient({})])
    stage.run_until(at("09:45"))
    assert not stage.network.calls

    go_to(page, "Set-up")
    follow(page, "A test call")
    fill(page, {"Your own phone number": "07700 900555"})
    press(page, "Ring me now")
    sees(page, "Ringing 07700 900555")
    check_page("test-call")
    stage.run_until(at("09:50"))
    sees(page, "The test call passed")
    assert len(stage.network.calls) == 1

    go_to(page, "Set-up")
    follow(page, "A clinician's sign-off")
    check_page("sign-off")
    sign_off(page, "Record the sign-off")
    sees(page, "Set-up is finished.")
    stage.run_until(at("10:00"))

    checkin = Practice.objects.get().items.get().checkin
    assert (checkin.patient.first_name, checkin.outcome) == ("Ada", "completed")
    go_to(page, "Today")
    sees(page, "Ada Finch")


def test_an_added_red_flag_stops_the_next_call(stage, page, sign_in, check_page):
    said = {"worry": ["Only that the cat scratched me in the garden."]}
    before = rung(stage, said)
    practice = before.practice
    assert not before.checkin.flags.exists()
    sign_in(admin_of(practice))

    page.goto("/wording/")
    follow(page, "Add a red flag")
    flag = {
        "Name of the red flag": "Animal bites and scratches",
        "Words that should stop the call": "cat/dog ... scratched\ncat/dog bite",
        "A sentence that a patient might say": "The dog has scratched my leg.",
        "Reason for the change": "Agreed at the partners' meeting",
    }
    fill(page, flag)
    check_page("add-red-flag")
    press(page, "Check and save")
    sees(page, "Newly stopped: 1")
    check_page("version")
    follow(page, "Try a sentence")
    fill(page, {"What the patient says": "The dog just scratched me."})
    press(page, "Try it")
    sees(page, "a red flag (Animal bites and scratches)")
    check_page("try")
    follow(page, "Version 1")
    press(page, "Publish")
    sees(page, "Version 1 is in use")

    iris = {"patient_ref": surgery.nhs_number(1), "first_name": "Iris", "phone": "+447700900124"}
    surgery.import_rows(practice, [USUAL_ROW | iris])
    stage.directory.expect(iris["phone"], [ScriptedPatient(said)])
    stage.run_until(clock.now() + timedelta(minutes=5))

    call = practice.calls.get(patient__first_name="Iris")
    lines = call.turns.filter(speaker=Turn.Speaker.AGENT).order_by("index")
    assert [each.line for each in lines][-4:] == ["worry", "safety_line", "understood", "goodbye"]
    assert lines.get(line="safety_line").played_out
    assert [stop.group for stop in scan_call(call).stops] == ["own_animal_bites_and_scratches"]
    go_to(page, "Board")
    sees(page, "Animal bites and scratches")


def test_the_pages_of_a_long_or_unusable_list(practice, page, sign_in, check_page):
    sign_in(admin := admin_of(practice))
    page.goto("/lists/")
    choose_file(page, "The list", ada(seen="03/25/2027"))
    press(page, "Preview the list")
    sees(page, "The file reads two ways")
    page.goto("/lists/")
    empty = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"\n\n"}
    page.get_by_label("The list", exact=True).set_input_files(empty)
    press(page, "Preview the list")
    sees(page, "The file cannot be used")
    check_page("list-refused")

    choose_file(page, "The list", *(ada(nhs=surgery.nhs_number(each)) for each in range(101)))
    press(page, "Preview the list")
    page.get_by_text("has the same first name: 101").click(**SLOW)
    page.get_by_role("link", name="See all 101").click()
    sees(page, "Page 1 of 2")
    check_page("list-group")

    job = jobs.open_job(Job.Kind.STORE_LIST, by=admin, preview=practice.jobs.latest("pk").pk)
    page.goto(f"/lists/imports/{job.pk}/")
    jobs.report(job, 1, 4)
    sees(page, "25%")
    check_page("list-waiting")
    Job.objects.filter(pk=job.pk).update(state=Job.State.FAILED)
    sees(page, "The import was interrupted")
    check_page("list-interrupted")


def test_new_wording_is_refused_then_mended_then_signed_off(practice, page, sign_in, check_page):
    sign_in(admin_of(practice))
    page.goto("/wording/")
    follow(page, "The Check-in Call")
    text = page.get_by_label("The text", exact=True).input_value()
    fill(page, {"The text": text.replace("What is it?", "When were you born?", 1)})
    fill(page, {"Reason for the change": "Gentler"})
    press(page, "Check and save")
    sees(page, "The Never-Ask Rule forbids")
    check_page("edit-refused")
    press(page, "Go to the line")
    chosen = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.get_by_label("The text", exact=True).evaluate(chosen) == "### worry.what"

    fill(page, {"The text": text.replace("What is it?", "What would that be?")})
    press(page, "Check and save")
    sees(page, "A clinician must sign this off")
    check_page("version-sign-off")
    sign_off(page, "Sign off and publish")
    go_to(page, "Wording")
    sees(page, "Calls use version 1")
    check_page("wording")
