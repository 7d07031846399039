"""The installation, as a command finds it."""

from pathlib import Path

from django.db import connection

from practice.errors import NotAllowed
from practice.models import Practice


def is_set_up() -> bool:
    # Connecting to SQLite would create the file.
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    return Practice._meta.db_table in connection.introspection.table_names()


def whereabouts() -> str:
    name = connection.settings_dict["NAME"]
    return str(name) if connection.vendor == "sqlite" else f"the PostgreSQL database “{name}”"


def choose_practice(name: str | None) -> Practice:
    """The Practice with this name or id, or the only one."""
    practices = list(Practice.objects.order_by("pk")) if is_set_up() else []
    if not practices:
        raise NotAllowed(
            f"No Practice is set up in {whereabouts()}. If yours is elsewhere, set HOLDFOR_DATA or "
            "DATABASE_URL. To start one, run `holdfor serve` and follow its link."
        )
    chosen = [
        practice
        for practice in practices
        if name is None or name.casefold() in (practice.name.casefold(), str(practice.pk))
    ]
    if len(chosen) != 1:
        known = "; ".join(f"{practice.pk}: {practice.name}" for practice in practices)
        raise NotAllowed(f"Name one Practice with --practice ({known}).")
    return chosen[0]
