"""The board."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from board.access import staff_of
from board.listing import Listing, Shown, pages_of
from board.live import is_poll, render_live
from board.needs_you import draw_rows
from board.polling import Drawn, answer_poll
from board.reasons import FlagNames
from board.system_warnings import system_warnings
from practice import audit, clock
from review.needs_you import Entry, open_work, unrung_flags

_SAW_WORDS = "saw the patient's words on the board"
_LISTS = {
    "needs-you": ("Needs You", "Nothing is waiting for a person."),
    "to-read": ("To read", "Nothing to read. Calls appear here as they finish."),
    "rebooking": (
        "Rebooking",
        "HoldFor is not booking for anyone. It starts when you grant a Release.",
    ),
}


def board(request: HttpRequest) -> HttpResponse:
    if is_poll(request):
        return answer_poll(request, lambda: _draw(request), shared=True, audited_as=_SAW_WORDS)
    drawn = _draw(request)
    audit.record_watching(staff_of(request), _SAW_WORDS, drawn.quotes)
    return HttpResponse(drawn.html, headers={"Vary": "HX-Request"})


def _draw(request: HttpRequest) -> Drawn:
    practice, now = staff_of(request).practice, clock.now()
    work = open_work(practice, now)
    keys: dict[str, Sequence[Entry | int]] = {
        "needs-you": work.needs_you,
        "to-read": work.to_read,
        "rebooking": work.rebooking,
    }
    pages = pages_of(request, keys)
    # Drawn together, so that the lists share their queries.
    rows = draw_rows([key for page in pages.values() for key in page], FlagNames(practice))
    for page in pages.values():
        page.object_list = [rows[key] for key in page if key in rows]
    quoted = [row.patient_id for row in rows.values() if row.words and row.patient_id]
    in_full = "list" in request.GET
    context = {
        "lists": [Shown(Listing(key, *_LISTS[key]), page, in_full) for key, page in pages.items()],
        "together": None if in_full else len(work.together),
        "being_checked": work.being_checked,
        "system_warnings": system_warnings(practice, now),
        "unrung": work.unrung,
    }
    return Drawn(render_live(request, "board/board", context).text, work.deadlines, quoted)


def pulse(request: HttpRequest) -> HttpResponse:
    """Every page asks for this, so that a flag is seen wherever a person is working."""

    def draw() -> Drawn:
        unrung = unrung_flags(staff_of(request).practice)
        return Drawn(render_to_string("board/parts/pulse.html", {"unrung": unrung}))

    return answer_poll(request, draw, shared=True)
