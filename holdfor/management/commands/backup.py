from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from operations import backups
from practice import audit
from practice.errors import NotAllowed
from practice.installation import is_set_up
from practice.models import Practice


class Command(BaseCommand):
    help = "Copy the whole database to a new file. It is safe while HoldFor is running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not is_set_up():
            raise CommandError("There is no database here. Check HOLDFOR_DATA or DATABASE_URL.")
        if file.exists():
            raise CommandError(f"{file} already exists. Give the name of a new file.")
        for practice in Practice.objects.all():
            audit.record(practice, "began a backup")
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            backups.save(file)
        except NotAllowed as refusal:
            raise CommandError(refusal) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Saved {file}. It holds patient data, and is not encrypted.")
        self.stdout.write("Keep a copy of the secret key too, in another place.")
