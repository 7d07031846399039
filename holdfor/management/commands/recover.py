from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from board.accounts.signing_in import password_link
from practice import staffing, two_step
from practice.installation import is_set_up
from practice.models import Staff


class Command(BaseCommand):
    help = "Let a locked-out admin back in: unlock, reset two-step, and print a password link."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        if not is_set_up():
            raise CommandError("There is no database here. Check HOLDFOR_DATA or DATABASE_URL.")
        admins = Staff.objects.filter(role=Staff.Role.ADMIN, is_active=True).order_by("username")
        admin = staffing.find_login(username)
        if not (admin and admins.contains(admin)):
            known = ", ".join(admins.values_list("username", flat=True)) or "none yet"
            raise CommandError(f"No active admin has that username. The admins are: {known}.")
        with transaction.atomic():
            two_step.reset(admin, by=admin.practice)
            token = staffing.new_password_token(admin, by=admin.practice)
        self.stdout.write(f"This link lets {admin} choose a password, once:\n")
        self.stdout.write(f"  {password_link(admin, token)}")
