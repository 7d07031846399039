from typing import Any

from django.core.management.base import BaseCommand, CommandError

from board.setup.start import invitation
from operations.doctor import database_check


class Command(BaseCommand):
    help = "Print a one-time link that creates a Practice and its first admin."

    def handle(self, *args: Any, **options: Any) -> None:
        if not (database := database_check()).met:
            raise CommandError(database.remedy)
        self.stdout.write(invitation())
