"""Write a list in short transactions, so that it is safe to repeat or interrupt."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from practice import audit, clock
from practice.lists.changes import Changes, Comparison, Values, details_of
from practice.lists.rows import ReadList
from practice.models import Appointment, ListImport, Patient, Practice, Staff
from practice.patients import replan
from practice.remnants import recall

LEASE = timedelta(minutes=1)


def store_list(
    practice: Practice,
    read: ReadList,
    *,
    by: Staff | None,
    progress: Callable[[int, int], None] | None = None,
) -> ListImport:
    """Store every row that does not clash with the records, which `check_list` names.

    `progress` is given the patients done and their total after each batch, outside a transaction.
    """
    try:
        _renew_lease(practice)
        comparison = Comparison(practice, read)
        with transaction.atomic():
            record = ListImport.objects.create(
                practice=practice,
                by=by,
                started_at=clock.now(),
                rows=len(read.rows),
                fingerprint=read.fingerprint,
            )
            audit.record(by or practice, f"imported a list of {record.rows:,} appointments")
        comparison.rank = comparison.find_rank()

        done, total = 0, len(read.people) + len(read.stops)
        for count, numbers in enumerate(comparison.batches(), 1):
            began = time.monotonic()
            with transaction.atomic():
                # This also locks the Practice's row, so that two imports take turns.
                _renew_lease(practice)
                _write(record, comparison.changes(numbers), comparison.rank)
            done += len(numbers)
            if done < total:
                _let_others_write(time.monotonic() - began)
            if count > 1 and (count.bit_count() == 1 or done == total):
                _refresh_statistics()
            if progress:
                progress(done, total)
        record.finished_at = clock.now()
        record.save(update_fields=["finished_at"])
        return record
    finally:
        Practice.objects.filter(pk=practice.pk).update(importing_until=None)


def _renew_lease(practice: Practice) -> None:
    Practice.objects.filter(pk=practice.pk).update(importing_until=clock.now() + LEASE)


def _let_others_write(held_for: float) -> None:
    """SQLite keeps no queue of writers: one that waits only looks again now and then."""
    if connection.vendor == "sqlite":
        time.sleep(held_for * 0.6)


def _refresh_statistics() -> None:
    """Each time the work done doubles: PostgreSQL scans all of a table that it thinks is small."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Patient._meta.db_table}, {Appointment._meta.db_table}")


def _write(record: ListImport, changes: Changes, rank: int) -> None:
    practice_id = record.practice_id
    added = Patient.objects.bulk_create(
        Patient(practice_id=practice_id, list_rank=rank, **details_of(person))
        for person in changes.new_people
    )
    recall(practice_id, added)
    ids = {patient.patient_ref: patient.pk for patient in (*changes.patients.values(), *added)}
    Appointment.objects.bulk_create(
        Appointment(
            practice_id=practice_id,
            patient_id=ids[row.person.patient_ref],
            seen_on=row.seen_on,
            attended=row.attended,
            medication_changed=row.medication_changed,
        )
        for row in changes.new_rows
    )
    Patient.objects.filter(pk__in=changes.ranked).update(list_rank=rank)
    _update(Patient, changes.patient_edits)
    _update(Appointment, changes.appointment_edits)
    Appointment.objects.filter(pk__in=changes.appointment_edits).update(needs_planning=True)
    replan(list(changes.patient_edits))

    record.rows_stored += len(changes.rows)
    record.patients_added += len(added)
    record.patients_changed += len(changes.patient_edits)
    record.appointments_added += len(changes.new_rows)
    record.appointments_changed += len(changes.appointment_edits)
    record.save()


def _update(model: type[Model], edits: dict[int, Values]) -> None:
    """Plain SQL, because the ORM takes several times longer to build each than it takes to run."""
    by_columns: dict[tuple[str, ...], list[list[Any]]] = {}
    for pk, values in edits.items():
        by_columns.setdefault(tuple(values), []).append([*values.values(), pk])
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for columns, parameters in by_columns.items():
            assignments = ", ".join(f"{quote(column)} = %s" for column in columns)
            table = quote(model._meta.db_table)
            cursor.executemany(f"UPDATE {table} SET {assignments} WHERE id = %s", parameters)
