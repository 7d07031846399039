"""A receptionist corrects a record, and then imports a list that disagrees."""

from calls.models import Promise
from practice import patients
from tests.admin_pages import jobs_finish
from tests.practice.list_files import ada, as_csv, table
from tests.story import arrange, reviewer


def test_a_double_click_back_and_a_list_that_reads_two_ways(stage, page, sign_in, check_page):
    her = arrange(stage)
    staff = reviewer(her.practice)
    patients.record_phone(her, phone="+447700900555", by=staff)
    sign_in(staff)
    page.goto("/patients/")
    page.get_by_role("searchbox").fill("Mrs Edith Marsh")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Edith Marsh").click()
    page.go_back()
    page.get_by_role("link", name="Edith Marsh").click()

    page.get_by_role("link", name="Change communication need").click()
    check_page("need")
    page.get_by_label("Contact through a carer").check()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Change carer or other contact").click()
    page.get_by_label("Name, and who").fill("Jo Marsh, daughter")
    page.get_by_label("Their phone number").fill("07700 900777")
    check_page("contact")
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Promise a call").click()
    page.get_by_label("Time").fill("15:00")
    page.get_by_role("button", name="Save").dblclick(delay=20)
    page.get_by_text("A person is to ring").wait_for()
    assert Promise.objects.count() == 1
    check_page("patient-with-history")

    row = ada(nhs=her.patient_ref, first=None, surname=None, Name="MARSH EDITH", seen="09/03/2027")
    content = as_csv(table(row | {"Mobile": "07700 900888"}))
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": content}
    page.goto("/lists/")
    page.get_by_label("The list").set_input_files(file)
    page.get_by_role("button", name="Preview the list").click()
    jobs_finish()
    page.get_by_label("Surname first").check()
    check_page("list-question")
    page.get_by_label("The same file again").set_input_files(file)
    page.get_by_role("button", name="Preview the list").click()
    jobs_finish()
    page.get_by_text("It replaces the phone number that Asha Reviewer recorded.").wait_for()
    check_page("list-replaces")
