from django.urls import reverse

from practice.lists.limits import MAX_BYTES
from rehearsal import surgery
from tests.admin_pages import admin_of


def test_a_file_that_is_far_too_large_is_explained_and_never_sent(page, sign_in, tmp_path):
    sign_in(admin_of(surgery.open_practice()))
    page.goto(reverse("lists"))
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    with (tmp_path / "list.csv").open("wb") as file:
        file.truncate(4 * MAX_BYTES)

    box = page.get_by_label("The list", exact=True)
    box.set_input_files(file.name)
    page.locator("form:has(input[type=file]) button").first.click()

    assert "larger than 50 MB" in box.evaluate("box => box.validationMessage")
    assert not sent
