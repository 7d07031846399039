"""An upload between its preview and its import. Only what was read from it is kept."""

import json
import zlib
from collections import defaultdict
from datetime import date, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from practice import audit, jobs
from practice.errors import NotAllowed
from practice.lists.rows import APPOINTMENT_FACTS, Person, Place, ReadList, Row
from practice.lists.storing import store_list
from practice.models import Job, Patient, PendingList, Practice, Staff

KEPT_FOR = timedelta(minutes=30)
GONE = "That preview is no longer kept. Send the file again."


def pack(read: ReadList) -> bytes:
    visits = defaultdict(list)
    for row in read.rows:
        visit = (row.seen_on.toordinal(), *(getattr(row, name) for name in APPOINTMENT_FACTS))
        visits[row.person.patient_ref].append(visit)
    packer = zlib.compressobj(1)
    parts = [packer.compress(json.dumps(read.stops).encode())]
    for number, each in read.people.items():
        identity = (number, each.first_name, each.surname, each.date_of_birth.toordinal())
        details = (each.phone, each.facts, each.places, each.other_first_name)
        line = json.dumps((*identity, *details, visits[number]))
        parts.append(packer.compress(f"\n{line}".encode()))
    return b"".join(parts) + packer.flush()


def unpack(content: bytes) -> ReadList:
    stops, *lines = zlib.decompress(content).decode().split("\n")
    read = ReadList((), {}, stops=json.loads(stops))
    for line in lines:
        number, first_name, surname, born, phone, facts, places, other_name, visits = json.loads(
            line
        )
        person = read.people[number] = Person(
            number,
            first_name,
            surname,
            date.fromordinal(born),
            phone,
            facts,
            [Place(*place) for place in places],
            other_name,
        )
        read.rows += [Row(person, date.fromordinal(day), *said) for day, *said in visits]
    return read


def start_import(preview: Job, *, by: Staff) -> Job:
    pending = PendingList.objects.filter(job=preview, discard_at__gt=timezone.now())
    if preview.state != Job.State.DONE or not pending.update(discard_at=timezone.now() + KEPT_FOR):
        raise NotAllowed(GONE)
    job = jobs.open_job(Job.Kind.STORE_LIST, by=by, preview=preview.pk)
    jobs.run_in_own_process(job, _store, preview.pk, preview.result["chosen"])
    return job


def _store(job: Job, preview_id: int, chosen: dict[str, str]) -> dict[str, Any]:
    read = unpack(bytes(PendingList.objects.get(pk=preview_id).content))
    stored = store_list(job.practice, read, by=job.by, progress=partial(jobs.report, job))
    with transaction.atomic():
        # An export with the month first is a slip, so the next one is asked about afresh.
        chosen.pop("dates", None)
        Practice.objects.filter(pk=job.practice_id).update(list_columns=chosen)
        discard_all(job.practice_id)
    return {"import": stored.pk}


def discard(preview: Job) -> None:
    PendingList.objects.filter(job=preview).only("pk").delete()


def discard_all(practice_id: int) -> None:
    """A preview is of the records and the cohort as they stood when it was made."""
    previews = PendingList.objects.filter(job__practice=practice_id, job__state=Job.State.DONE)
    previews.only("pk").delete()


def discard_those_naming(patient: Patient) -> None:
    waiting = PendingList.objects.filter(
        job__practice=patient.practice_id, job__state=Job.State.DONE
    )
    for each in waiting.iterator(1):
        if f'"{patient.patient_ref}"'.encode() in zlib.decompress(each.content):
            each.delete()


def discard_old() -> None:
    old = PendingList.objects.filter(discard_at__lte=timezone.now())
    if old.exists():
        old.only("pk").delete()


@transaction.atomic
def forget_columns(*, by: Staff) -> None:
    Practice.objects.filter(pk=by.practice_id).update(list_columns={})
    audit.record(by, "cleared the remembered choice of columns")
