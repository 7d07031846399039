"""Retakes the README's picture. `make picture` runs it, and the test suite does not."""

from pathlib import Path

from rehearsal import surgery
from rehearsal.people import reception_for
from tests.board.morning import busy_morning, item_of
from tests.story import BOOKS, release, run_to

PICTURE = Path(__file__).parents[2] / "docs" / "board.png"


def test_take_the_picture(stage, page, sign_in):
    staff = busy_morning(stage)
    queue = ["You are number 2 in the queue.", *["<silence>"] * 5]
    stage.directory.expect(surgery.BOOKING_LINE, [reception_for(queue + BOOKS)])
    release(item_of("Edith"))
    run_to(stage, staff.practice.calls.filter(kind="rebooking", step__gt=1).exists)
    sign_in(staff)
    page.set_viewport_size({"width": 1200, "height": 600})
    page.route("**/pulse/", lambda poll: poll.fulfill(status=204))  # its notice would hide a row
    page.goto("/")
    page.screenshot(path=PICTURE, full_page=True)
