from datetime import date
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from board.access import staff_of
from board.reports.cost import Prices
from board.reports.figures import Report, report
from board.spreadsheets import as_download
from board.widgets import day_field
from practice import clock
from practice.calendar import DAY


def _price(label: str) -> forms.DecimalField:
    return forms.DecimalField(label=label, min_value=0, max_value=999, decimal_places=2)


class DaysForm(forms.Form):
    first = day_field("From")
    last = day_field("To")

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and last < first:
            self.add_error("last", "The last day must not be before the first.")


class PeriodForm(DaysForm):
    per_minute = _price("Pence a minute")
    per_listen = _price("Pence a turn of listening")
    per_thousand_spoken = _price("Pence for 1,000 characters spoken")
    per_detection = _price("Pence a check for an answering machine")


def reports(request: HttpRequest) -> HttpResponse:
    practice = staff_of(request).practice
    today = practice.today(clock.now())
    periods = _usual_periods(today)
    first, last = periods["Last 30 days"]
    usual: dict[str, Any] = {"first": first, "last": last}
    prices = vars(Prices())
    form = PeriodForm(usual | prices | request.GET.dict())
    figures = report(practice, **form.cleaned_data) if form.is_valid() else None
    if figures and "csv" in request.GET:
        return _as_csv(figures, form.cleaned_data["first"], form.cleaned_data["last"])
    days = urlencode({name: form.data[name] for name in DaysForm.base_fields})
    context = {"form": form, "report": figures, "periods": periods, "period": days}
    return render(request, "board/reports/reports.html", context)


def _usual_periods(today: date) -> dict[str, tuple[date, date]]:
    end_of_last_month = today.replace(day=1) - DAY
    return {
        "Today": (today, today),
        "Last 7 days": (today - 6 * DAY, today),
        "Last 30 days": (today - 29 * DAY, today),
        "This month": (today.replace(day=1), today),
        "Last month": (end_of_last_month.replace(day=1), end_of_last_month),
        "This year": (today.replace(month=1, day=1), today),
    }


def _as_csv(figures: Report, first: date, last: date) -> HttpResponse:
    rows = (
        [first, last, table.title, label, value]
        for table in figures.as_tables
        for label, value in table.rows
    )
    return as_download(
        f"holdfor-{first}-to-{last}", ["From", "To", "Table", "Measure", "Value"], rows
    )
