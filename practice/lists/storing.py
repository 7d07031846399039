"""Write a list in short transactions, so that it is safe to repeat or interrupt."""

import json
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Model

from practice import audit, clock
from practice.erased_patients import recall
from practice.facts import Facts
from practice.lists.changes import Changes, Comparison, details_of
from practice.lists.rows import ReadList
from practice.models import (
    Appointment,
    DeletedPatient,
    ListImport,
    Patient,
    Practice,
    Staff,
    Statement,
)
from practice.patients import replan
from practice.spelling import searchable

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
                dated=comparison.dated[0],
            )
            audit.record(by or practice, f"imported a list of {record.rows:,} appointments")
        comparison.dated = comparison.find_date()

        done, total = 0, len(read.people) + len(read.stops)
        for count, numbers in enumerate(comparison.batches(), 1):
            began = time.monotonic()
            with transaction.atomic():
                # This also locks the Practice's row, so that two imports take turns.
                _renew_lease(practice)
                _write(record, comparison.changes(numbers), comparison.dated[1])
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
            tables = (model._meta.db_table for model in (Patient, Appointment, Statement))
            cursor.execute(f"ANALYZE {', '.join(tables)}")


def _write(record: ListImport, changes: Changes, list_id: int) -> None:
    practice_id = record.practice_id
    people = [
        details_of(person) | {"search_name": searchable(person.first_name, person.surname)}
        for person in changes.new_people
    ]
    _insert(Patient, people, practice_id=practice_id)
    numbers = [person.patient_ref for person in changes.new_people]
    added = Patient.objects.filter(practice=practice_id, patient_ref__in=numbers)
    ids = {number: patient.pk for number, patient in changes.patients.items()}
    ids.update(added.values_list("patient_ref", "pk"))

    replaced, edits = {}, {}
    for number, facts in changes.taken.items():
        her = changes.patients[number]
        replaced[number] = {name: getattr(her, name) for name in facts}
        vars(her).update(facts)
        name = searchable(her.first_name, her.surname, her.preferred_name)
        edits[her.pk] = facts | {"search_name": name}
    _update(Patient, edits)
    replan(list(edits))
    statements: list[Facts] = [
        {
            "patient_id": ids[number],
            "said": json.dumps(said),
            "replaced": json.dumps(replaced.get(number, {})),
        }
        for number, said in changes.said.items()
    ]
    source = Statement.Source.LIST
    _insert(Statement, statements, at=clock.now(), source=source, list_import_id=list_id)
    known_before = DeletedPatient.objects.filter(practice=practice_id, patient_ref__in=numbers)
    recall(practice_id, list(added.filter(patient_ref__in=known_before.values("patient_ref"))))

    visits = [
        {"patient_id": ids[row.person.patient_ref], "seen_on": row.seen_on, **row.facts}
        for row in changes.new_rows
    ]
    _insert(Appointment, visits, practice_id=practice_id)
    _update(Appointment, changes.appointment_edits)
    Appointment.objects.filter(pk__in=changes.appointment_edits).update(needs_planning=True)

    record.rows_stored += len(changes.rows)
    record.patients_added += len(people)
    record.patients_changed += len(edits)
    record.appointments_added += len(changes.new_rows)
    record.appointments_changed += len(changes.appointment_edits)
    record.save()


def _insert(model: type[Model], rows: list[Facts], **common: object) -> None:
    """Plain SQL, as in `_update`. It holds the write lock for a fraction of the ORM's time."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    usual = {
        field.attname: field.get_db_prep_save(
            common.get(field.attname, field.get_default()), connection
        )
        for field in fields
    }
    quote = connection.ops.quote_name
    columns, places = ", ".join(map(quote, usual)), ", ".join(["%s"] * len(usual))
    parameters: list[list[Any]] = [list((usual | row).values()) for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})", parameters
        )


def _update(model: type[Model], edits: dict[int, Facts]) -> None:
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
