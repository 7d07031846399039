"""Write a list in short transactions, so that it is safe to repeat or interrupt."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from practice import audit, clock
from practice.erased_patients import recall
from practice.lists.changes import Changes, Comparison, Values, details_of
from practice.lists.rows import ReadList
from practice.models import Appointment, ListImport, Patient, Practice, Remnant, Staff
from practice.patients import replan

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
    people = [details_of(person) for person in changes.new_people]
    _insert(Patient, people, practice_id=practice_id, list_rank=rank)
    numbers = [person.patient_ref for person in changes.new_people]
    added = Patient.objects.filter(practice=practice_id, patient_ref__in=numbers)
    known_before = Remnant.objects.filter(practice=practice_id, patient_ref__in=numbers)
    recall(practice_id, list(added.filter(patient_ref__in=known_before.values("patient_ref"))))
    ids = {number: patient.pk for number, patient in changes.patients.items()}
    ids.update(added.values_list("patient_ref", "pk"))
    visits: list[Values] = [
        {
            "patient_id": ids[row.person.patient_ref],
            "seen_on": row.seen_on,
            "attended": row.attended,
            "medication_changed": row.medication_changed,
        }
        for row in changes.new_rows
    ]
    _insert(Appointment, visits, practice_id=practice_id)
    Patient.objects.filter(pk__in=changes.ranked).update(list_rank=rank)
    _update(Patient, changes.patient_edits)
    _update(Appointment, changes.appointment_edits)
    Appointment.objects.filter(pk__in=changes.appointment_edits).update(needs_planning=True)
    replan(list(changes.patient_edits))

    record.rows_stored += len(changes.rows)
    record.patients_added += len(people)
    record.patients_changed += len(changes.patient_edits)
    record.appointments_added += len(changes.new_rows)
    record.appointments_changed += len(changes.appointment_edits)
    record.save()


def _insert(model: type[Model], rows: list[Values], **common: object) -> None:
    """Plain SQL, as in `_update`. It holds the write lock for a fraction of the ORM's time."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    usual = {field.attname: field.get_default() for field in fields} | common
    quote = connection.ops.quote_name
    columns, places = ", ".join(map(quote, usual)), ", ".join(["%s"] * len(usual))
    parameters: list[list[Any]] = [list((usual | row).values()) for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})", parameters
        )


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
