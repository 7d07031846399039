"""A preview's groups of lines, named and in order."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from board.templatetags.uk import uk_day
from checkin.models import NAMESAKE, Refusal
from checkin.scheduling.gates import FOR_A_PERSON
from checkin.scheduling.list_forecast import ALREADY_RUNG
from checkin.scheduling.list_preview import BAD_ROWS, NAMESAKES, NOTES, REPLACES
from practice.models import Job, PreviewPage

AT_A_GLANCE = 20
_NOT_RUNG = {
    **dict(Refusal.choices),
    NAMESAKES: NAMESAKE,
    ALREADY_RUNG: "Already rung for this appointment",
}
_REMARKS = {
    BAD_ROWS: "Rows left out",
    REPLACES: "Replaces what staff recorded",
    NOTES: "Rows worth a look",
}


@dataclass(frozen=True)
class Group:
    key: str
    count: int
    stored_lines: list[list[str]]

    @property
    def is_remarks(self) -> bool:
        return self.key in _REMARKS

    @property
    def title(self) -> str:
        return (_NOT_RUNG | _REMARKS).get(self.key) or uk_day(date.fromisoformat(self.key))

    @property
    def is_for_a_person(self) -> bool:
        return self.key in (*FOR_A_PERSON, NAMESAKES)

    @property
    def lines(self) -> list[Any]:
        if self.is_remarks:
            return self.stored_lines
        return [(name, number, date.fromisoformat(day)) for name, number, day in self.stored_lines]


def summary(job: Job) -> dict[str, Any]:
    counts = job.result["groups"]
    first_pages = PreviewPage.objects.filter(pending=job.pk, number=1)
    groups = {
        key: Group(key, counts[key], lines[:AT_A_GLANCE])
        for key, lines in first_pages.values_list("group", "lines")
    }
    not_rung = [groups.pop(key) for key in _NOT_RUNG if key in groups]
    remarks = {key: groups.pop(key, None) for key in _REMARKS}
    rung = [groups[day] for day in sorted(groups)]
    return {
        "rung": rung,
        "rung_count": sum(group.count for group in rung),
        "not_rung": not_rung,
        "not_rung_count": sum(group.count for group in not_rung),
        **remarks,
    }
