from collections.abc import Iterable
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import doctor
from operations.checks import Advice
from practice.errors import NotAllowed
from practice.installation import choose_practice
from practice.models import Practice
from practice.readiness import Requirement


class Command(BaseCommand):
    help = "Check that this installation and each Practice can place calls, and say what to mend."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--practice", metavar="NAME_OR_ID", help="check this one alone")

    def handle(self, *args: Any, practice: str | None, **options: Any) -> None:
        database = doctor.database_check()
        faults = self._show("The installation", [database, *doctor.installation_checks()])
        if database.met:
            faults += self._show("Its Practices and workers", doctor.running_checks())
            for each in _practices(practice):
                faults += self._show(each.name, doctor.practice_checks(each))
        if faults:
            raise CommandError(f"{faults} to mend.")
        self.stdout.write("All is well.")

    def _show(self, title: str, checks: Iterable[Requirement]) -> int:
        self.stdout.write(title)
        faults = 0
        for check in checks:
            mark = "ok  " if check.met else "LOOK" if isinstance(check, Advice) else "MEND"
            faults += mark == "MEND"
            remedy = "" if check.met else f"\n        {check.remedy}"
            self.stdout.write(f"  {mark}  {check.title}{remedy}")
        return faults


def _practices(name: str | None) -> list[Practice]:
    try:
        return [choose_practice(name)] if name else list(Practice.objects.order_by("pk"))
    except NotAllowed as error:
        raise CommandError(str(error)) from None
