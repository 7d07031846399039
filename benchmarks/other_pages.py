"""The rest of the pages that read a Practice's rows, with the same Practice behind them."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.installation import Installation
from benchmarks.pages import Page, measure_pages
from practice.models import Practice
from rehearsal.soak.population import DUE_DAY
from review.models import Standing


def _others(practice: Practice) -> list[Page]:
    item = practice.items.filter(standing=Standing.BOOKED).earliest("pk")
    flagged = practice.items.filter(flagged=True).earliest("pk")
    checkin, patient = f"/checkins/{item.checkin_id}/", item.patient_id
    return [
        Page("Pulse", "/pulse/"),
        Page("Needs You in full", "/?list=needs-you"),
        Page("Today", "/today/"),
        Page("Nothing raised", "/read-together/"),
        Page("A missed day", f"/missed/{DUE_DAY}/"),
        Page("A flagged item", f"/checkins/{flagged.checkin_id}/"),
        Page("Call Task", f"{checkin}task/{item.checkin.calls.earliest('planned_at').pk}/"),
        Page("Patient", f"/patients/{patient}/"),
        Page("Promise", f"/promises/{practice.promises.earliest('pk').pk}/"),
        Page("Lists", "/lists/"),
        Page("Wording", "/wording/"),
        Page("Sign-off", "/wording/sign-off/"),
        Page("Add a red flag", "/wording/red-flags/add/"),
        Page("Set-up", "/set-up/"),
        Page("Closures", "/set-up/closures/"),
        Page("Staff", "/staff/"),
        Page("Account", "/account/"),
        Page("Retention", "/records/"),
        Page("Audit trail", "/records/audit/"),
        Page("Audit trail, reads", "/records/audit/?kind=read"),
        Page("Patient's data", f"/records/patients/{patient}/"),
        Page("Patient's export", f"/records/patients/{patient}/export/", {}),
    ]


def measure(installation: Installation) -> Iterator[Figure]:
    return measure_pages(_others, visits=20)
