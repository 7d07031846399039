"""Stores alerts as version 0.1.0 did, upgrades, and prints what became of them."""

import json
from datetime import UTC, datetime

import django
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

APPS = ("practice", "calls", "checkin", "review")
AT = datetime(2027, 3, 11, 10, tzinfo=UTC)


def store_as_released():
    executor, released = MigrationExecutor(connection), [(app, "0001_initial") for app in APPS]
    executor.migrate(released)
    state = executor.loader.project_state(released)

    def make(model, **fields):
        return state.apps.get_model(model).objects.create(**fields)

    practice = make("practice.Practice", name="Elm", paused_reason="account", pause_changed_at=AT)
    staff = make("practice.Staff", practice=practice, username="asha", name="Asha")
    patient = make("practice.Patient", practice=practice, date_of_birth="1941-06-02")
    days = {"due_day": AT.date(), "seen_on": AT.date(), "not_before": AT}
    facts = {"attended": True, "medication_changed": False}
    checkin = make("checkin.CheckIn", practice=practice, patient=patient, **days, **facts)
    make("review.Taking", checkin=checkin, by=staff, at=AT)
    raised = {"practice": practice, "raised_at": AT}
    summons = make("review.Summons", checkin=checkin, second_alerted=True, **raised)
    make("review.Alert", summons=summons, cause="flag", channel="sms", sent_at=AT, **raised)
    make("review.Alert", summons=summons, cause="untaken", channel="email", send_at=AT, **raised)
    make("review.Alert", cause="paused", channel="sms", send_at=AT, failure="Down", **raised)


if __name__ == "__main__":
    django.setup()
    store_as_released()
    call_command("migrate", verbosity=0)
    from review.models import Alert

    found = Alert.objects.filter(answered_at=None).order_by("messages")
    columns = ("to", "channel", "failure", "sent_at__day", "due_at__day")
    ours = ("cause", "rounds", "checkin__assignment__by__name")
    print(json.dumps(list(found.values_list(*ours, *(f"messages__{each}" for each in columns)))))
