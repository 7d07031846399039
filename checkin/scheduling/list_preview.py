"""Reading an upload, and laying out what it would do as pages that are quick to show."""

from collections import Counter, defaultdict
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from checkin.models import Refusal
from checkin.scheduling.list_forecast import ExpectedCheckIn, forecast_list
from practice import clock, jobs
from practice.cohort import Cohort, count_slot_types
from practice.lists import pending
from practice.lists.changes import check_list
from practice.lists.columns import Chosen
from practice.lists.limits import ListRefused, ReadsTwoWays
from practice.lists.reading import read_list
from practice.lists.rows import Remark, in_file_order
from practice.models import Job, PendingList, PreviewPage, Staff

BAD_ROWS, REPLACES, NOTES = "bad_rows", "replaces", "notes"
NAMESAKES = "namesakes"
_SLOT_TYPES = "slot_types"
ON_A_PAGE = 100
_STEPS = 4
_PAGES_IN_A_WRITE = 50  # so that a call never waits long for SQLite


def start_preview(data: bytes, chosen: Chosen, *, by: Staff) -> Job:
    job = jobs.open_job(Job.Kind.READ_LIST, by=by, chosen=dict(chosen))
    jobs.run_in_own_process(job, preview, data)
    return job


def preview(job: Job, data: bytes) -> dict[str, Any]:
    """`groups` counts the lines under each Due Day, each reason for no call, and each remark."""
    practice, now = job.practice, clock.now()
    excluding = Cohort.of(practice).excluding_columns
    try:
        read = read_list(data, practice.today(now), job.result["chosen"], excluding)
    except ReadsTwoWays as doubt:
        return {"refused": doubt.cause, "headings": (), "columns": {}, "question": doubt.question}
    except ListRefused as refusal:
        return {"refused": refusal.cause, "headings": refusal.headings, "columns": refusal.columns}
    jobs.report(job, 1, _STEPS)
    check = check_list(practice, read)
    jobs.report(job, 2, _STEPS)
    groups: dict[str, list[Any]] = defaultdict(list)
    prospects = forecast_list(practice, read, now)
    for prospect in prospects:
        is_namesake = prospect.has_namesake and prospect.why_not == Refusal.NEEDS_A_PERSON
        group = NAMESAKES if is_namesake else prospect.why_not or prospect.due_day.isoformat()
        groups[group].append(prospect)
    jobs.report(job, 3, _STEPS)
    groups[BAD_ROWS] = in_file_order(read.bad_rows + check.bad_rows)
    groups[REPLACES] = check.replaces
    groups[NOTES] = in_file_order([each for each in read.notes + check.notes if each.place])

    kept = PendingList(job=job, content=pending.pack(read))
    kept.discard_at = timezone.now() + pending.KEPT_FOR
    kept.save(force_insert=True)
    for group, entries in groups.items():
        _keep_pages(kept, group, entries)
    slot_types = count_slot_types((row.slot_type, 1) for row in read.rows if row.attended)
    PreviewPage.objects.create(pending=kept, group=_SLOT_TYPES, number=0, lines=slot_types)
    return {
        "headings": read.headings,
        "columns": read.columns,
        "rows": len(read.rows),
        "not_stored": len(read.rows) - sum(prospect.appointments for prospect in prospects),
        "sharing_a_call": sum(prospect.appointments - 1 for prospect in prospects),
        "can_import": bool(read.people or read.stops),
        "file_notes": [each.cause for each in read.notes if not each.place],
        "groups": {group: len(entries) for group, entries in groups.items() if entries},
    }


def slot_types_in(previews: QuerySet[Job]) -> Counter[str]:
    """They are kept with the preview, and go when it does."""
    pages = PreviewPage.objects.filter(pending__job__in=previews, group=_SLOT_TYPES)
    return count_slot_types(pair for page in pages for pair in page.lines.items())


def _keep_pages(kept: PendingList, group: str, entries: list[ExpectedCheckIn | Remark]) -> None:
    pages: list[PreviewPage] = []
    for at in range(0, len(entries), ON_A_PAGE):
        lines = [_line(entry) for entry in entries[at : at + ON_A_PAGE]]
        pages.append(PreviewPage(pending=kept, group=group, number=len(pages) + 1, lines=lines))
    for at in range(0, len(pages), _PAGES_IN_A_WRITE):
        PreviewPage.objects.bulk_create(pages[at : at + _PAGES_IN_A_WRITE])


def _line(entry: ExpectedCheckIn | Remark) -> list[str]:
    if isinstance(entry, Remark):
        return [", ".join(filter(None, [entry.patient, str(entry.place or "")])), entry.cause]
    person = entry.row.person
    name = f"{person.first_name} {person.surname}"
    return [name, person.patient_ref, entry.row.seen_on.isoformat()]
