"""A Practice with a long past: one day is really played, and its rows are copied back in time."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import F, Max, Model
from django.test import override_settings

from calls.models import Call, Promise, Turn
from checkin.models import CheckIn
from holdfor.celery import app
from practice.models import Appointment, AuditEntry, CallBlock, Patient, Practice, Staff
from rehearsal import clock, surgery
from rehearsal.people import InTurn
from rehearsal.soak import clock as shared_clock
from rehearsal.soak.population import CALLING_STARTS, RECEPTION, Town
from rehearsal.soak.staff import Office
from rehearsal.stage import open_stage
from review.models import Alert, ReviewItem, Standing

PATIENTS_A_DAY = 110
DAYS_KEPT = 360
DAYS_LEFT_OPEN = 3
_BY_VENDOR = {
    "sqlite": {
        "UUIDField": "printf('%08x', copy) || substr({}, 9)",
        "DateField": "date({}, -days || ' days')",
        "DateTimeField": "datetime({}, -days || ' days')",
    },
    "postgresql": {
        "UUIDField": "(lpad(to_hex(copy), 8, '0') || substr({}::text, 9))::uuid",
        "DateField": "{} - days",
        "DateTimeField": "{} - days * interval '1 day'",
    },
}
# `serial` stands for the copy's own id.
_MADE_DIFFERENT = {
    "sid": "''",
    "patient_ref": "CAST(9990005000 + serial AS text)",
    "surname": "surname || substr('aleighorstonwickbyfordham', copy % 23 + 1, 3)",
    "phone": "'+4411' || (3 + serial / 1000 % 6) || '4960' "
    "|| substr(CAST(1000 + serial % 1000 AS text), 2)",
}


class History:
    def __init__(self, *, transcripts: bool) -> None:
        self.practice = _play_a_day()
        self.admin = surgery.hire(self.practice, "admin", "The Admin", Staff.Role.ADMIN)
        stages = [apps.get_app_config(name) for name in ("checkin", "review", "rebooking")]
        copied: list[type[Model]] = [Patient, Appointment, CallBlock, AuditEntry, Call, Promise]
        copied += [Turn] * transcripts
        copied += [each for stage in stages for each in stage.get_models(include_auto_created=True)]
        Alert.objects.filter(checkin=None).delete()  # a Practice has one of each at most
        self._originals = {model: model._default_manager.count() for model in copied}
        self._ids_a_copy = self._last_ids()
        self._copies = 0
        with connection.cursor() as cursor:
            for model in copied:
                table = model._meta.db_table
                cursor.execute(f"CREATE TEMPORARY TABLE one_{table} AS SELECT * FROM {table}")

    def grow(self, model: type[Model], count: int) -> None:
        """Until there are at least that many."""
        first, last = self._copies + 1, -(-count // self._originals[model]) - 1
        copies = (
            f"WITH RECURSIVE counted(copy) AS (SELECT {first} UNION ALL"
            f" SELECT copy + 1 FROM counted WHERE copy < {last}),"
            f" copies AS (SELECT copy, 1 + copy * {DAYS_KEPT} / {last} AS days FROM counted)"
        )
        offsets: dict[type[Model], str] = {
            each: f"{last_id} + (copy - {first}) * {self._ids_a_copy[each]}"
            for each, last_id in self._last_ids().items()
        }
        with connection.constraint_checks_disabled(), transaction.atomic():
            cursor = connection.cursor()
            for each in self._originals:
                table, fields = each._meta.db_table, each._meta.concrete_fields
                cursor.execute(
                    f"{copies} INSERT INTO {table} ({', '.join(map(_column, fields))})"
                    f" SELECT {', '.join(_copy_of(field, offsets) for field in fields)}"
                    f" FROM copies CROSS JOIN one_{table}"
                )
            for reset in connection.ops.sequence_reset_sql(no_style(), list(self._originals)):
                cursor.execute(reset)
            self._deal_with_old_work()
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have
        self._copies = last

    def _last_ids(self) -> dict[type[Model], int]:
        return {
            model: model._default_manager.aggregate(last=Max("pk", default=0))["last"]
            for model in self._originals
            if model is not Call
        }

    def _deal_with_old_work(self) -> None:
        now = shared_clock.now()
        old = now - timedelta(days=DAYS_LEFT_OPEN)
        items = ReviewItem.objects.filter(appeared_at__lt=old, closed_at=None)
        items.update(standing=Standing.CLOSED, closed_at=F("appeared_at"), closed_by=self.admin)
        promises = Promise.objects.filter(made_at__lt=old, closed_at=None)
        promises.filter(state=Promise.State.OPEN).update(state=Promise.State.KEPT)
        promises.update(closed_at=F("made_at"), closed_by=self.admin)
        CheckIn.objects.filter(finished_at__lt=old, refusal_waits=True).update(refusal_waits=False)
        Alert.objects.filter(raised_at__lt=old, answered_at=None).update(answered_at=now)


def _copy_of(field: Any, offsets: dict[type[Model], str]) -> str:
    """SQL for its value in a copy. `offsets` keeps the ids of each copied model apart."""
    target = field.target_field if field.is_relation else field
    if target.primary_key and target.model in offsets:
        return f"{_column(field)} + {offsets[target.model]}"
    if field.name in _MADE_DIFFERENT:
        return _MADE_DIFFERENT[field.name].replace("serial", f"(id + {offsets[Patient]})")
    kind = "" if field.name == "date_of_birth" else target.get_internal_type()
    return _BY_VENDOR[connection.vendor].get(kind, "{}").format(_column(field))


def _column(field: Any) -> str:
    return connection.ops.quote_name(field.column)


@override_settings(CLOCK="rehearsal.clock.now")
def _play_a_day() -> Practice:
    """The soak's town and staff, with no faults."""
    clock.set_to(CALLING_STARTS)
    town = Town(seed=0)
    town.settle(PATIENTS_A_DAY, practices=1)
    Practice.objects.update(
        twilio_account_sid=surgery.ACCOUNT_SID,
        twilio_auth_token=surgery.AUTH_TOKEN,
        checkins_at_once=PATIENTS_A_DAY,  # a day that is spread out takes far longer to play
    )
    practice, office = Practice.objects.get(), Office(town, seed=0)
    with open_stage() as stage:
        for number, resident in town.residents.items():
            stage.directory.expect(number, [InTurn(each, "<silence>") for each in resident.scripts])
        stage.directory.expect(practice.booking_line, [InTurn(RECEPTION) for _ in town.residents])
        for minutes in (30, 60, 200, 310):
            office.look(stage.network.messages)
            stage.run_until(CALLING_STARTS + timedelta(minutes=minutes))
    app.conf.update(CELERY_TASK_ALWAYS_EAGER=False)
    shared_clock.set_to(clock.now(), speed=1)
    return practice
