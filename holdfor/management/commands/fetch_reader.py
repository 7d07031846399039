from typing import Any

from django.core.management.base import BaseCommand, CommandError

from references import second_reader


class Command(BaseCommand):
    help = "Fetch the second reader's base model from its hub, and check that the reader works."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if cause := second_reader.fetch() or second_reader.why_missing():
            raise CommandError(f"{cause} {second_reader.COPY_BY_HAND}")
        self.stdout.write(f"The second reader is ready: version {second_reader.version()}.")
