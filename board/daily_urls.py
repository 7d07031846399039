"""The pages that every member of staff uses each day."""

from datetime import date

from django.urls import path, register_converter

from board import home, leaflet, read_together, today
from board.checkins import release_pages
from board.checkins import views as checkins
from board.filing import views as filing
from board.left_out import left_out
from board.patients import views as patients
from board.reports import calls as report_calls
from board.reports import views as reports
from checkin.models import Refusal


class Day:
    regex = r"\d{4}-\d\d-\d\d"
    to_python = staticmethod(date.fromisoformat)
    to_url = staticmethod(str)


register_converter(Day, "day")

urlpatterns = [
    path("", home.board, name="board"),
    path("pulse/", home.pulse, name="pulse"),
    path("read-together/", read_together.page, name="read_together"),
    path("missed/<day:day>/", left_out, {"refusal": Refusal.DUE_DAY_MISSED}, "missed_day"),
    path(
        "over-the-limit/<day:day>/", left_out, {"refusal": Refusal.OVER_THE_LIMIT}, "over_the_limit"
    ),
    path("today/", today.today, name="today"),
    path("checkins/<int:pk>/", checkins.checkin, name="checkin"),
    path("checkins/<int:pk>/release/", release_pages.show_preview, name="release_preview"),
    path("checkins/<int:pk>/letter/", checkins.letter, name="letter"),
    path("checkins/<int:pk>/task/<uuid:call_id>/", checkins.task, name="call_task"),
    path("patients/", patients.patients, name="patients"),
    path("patients/leaflet/", leaflet.leaflet, name="leaflet"),
    path("patients/new/", patients.new_patient, name="new_patient"),
    path("patients/<int:pk>/", patients.patient, name="patient"),
    path("patients/<int:pk>/change/<slug:what>/", patients.change, name="change_patient"),
    path("patients/<int:pk>/promise/", patients.new_promise, name="new_promise"),
    path("promises/<int:pk>/", patients.promise, name="promise"),
    path("filing/", filing.choose_day, name="filing"),
    path("filing/<day:day>/", filing.day_page, name="filing_day"),
    path("filing/<day:day>/spreadsheet/", filing.spreadsheet, name="filing_spreadsheet"),
    path("filing/<day:day>/pages/", filing.pages, name="filing_pages"),
    path("reports/", reports.reports, name="reports"),
    path("reports/calls/", report_calls.calls, name="report_calls"),
]
