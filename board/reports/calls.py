"""The calls behind a count of flags or misses, with the words that were at issue."""

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from board.access import staff_of
from board.listing import ON_A_PAGE
from board.own_words import marked
from board.reports import safety
from board.reports.views import DaysForm
from calls.models import Turn
from checkin.models import CheckIn, Flag
from practice import audit


class CellForm(DaysForm):
    grid = forms.ChoiceField(choices={key: key for key in safety.GRIDS})
    row = forms.CharField(required=False)
    column = forms.ChoiceField(choices=safety.COLUMNS, required=False)


def calls(request: HttpRequest) -> HttpResponse:
    staff, form = staff_of(request), CellForm(request.GET)
    if not form.is_valid():
        return redirect("reports")
    first, last, grid, row, column = form.cleaned_data.values()
    found = [
        each for each in safety.cases(staff.practice, first, last) if each.is_in(grid, row, column)
    ]
    found.sort(key=lambda case: (case.due_day, case.checkin_id), reverse=True)
    page = Paginator(found, ON_A_PAGE).get_page(request.GET.get("page"))
    with_marks = CheckIn.objects.select_related("patient", "missed_flag__turn", "missed_flag__by")
    checkins = with_marks.in_bulk([case.checkin_id for case in page])
    audit.record_reads(
        staff,
        "saw the patient's words in a report",
        [each.patient_id for each in checkins.values()],
    )
    heard = _flagged_turns(list(checkins))
    labels = (label for case in found for label in case.labels[grid])
    context = {
        "first": first,
        "last": last,
        "row": next((label for label in labels if safety.key_of(label) == row), ""),
        "column": safety.COLUMNS.get(column, "Flags and misses"),
        "page": page,
        "calls": [
            {
                "checkin": checkins[case.checkin_id],
                "column": safety.COLUMNS[case.column],
                "is_missed": case.column == safety.MISSED,
                "heard": heard.get(case.checkin_id, []),
            }
            for case in page
        ],
    }
    return render(request, "board/reports/calls.html", context)


def _flagged_turns(checkin_ids: list[int]) -> dict[int, list[str]]:
    """Each Check-in's, whole, with the words that fired marked."""
    flags = Flag.objects.filter(checkin__in=checkin_ids).exclude(words="")
    spans: dict[tuple[object, int], list[tuple[int, int]]] = {}
    checkin_of = {}
    for flag in flags:
        spans.setdefault((flag.call_id, flag.turn), []).append((flag.start, flag.end))
        checkin_of[flag.call_id] = flag.checkin_id
    heard: dict[int, list[str]] = {}
    for turn in Turn.objects.filter(call__in=checkin_of, speaker="other").order_by("at", "index"):
        if here := spans.get((turn.call_id, turn.index)):
            heard.setdefault(checkin_of[turn.call_id], []).append(marked(turn.text, here))
    return heard
