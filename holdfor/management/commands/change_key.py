import sys
from getpass import getpass
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from operations import secret_key
from operations.doctor import database_check


class Command(BaseCommand):
    help = "Move the stored secrets to a new secret key. Set the new one, and give this the old."

    def handle(self, *args: Any, **options: Any) -> None:
        if not (database := database_check()).met:
            raise CommandError(database.remedy)
        old_key = getpass("The old secret key: ") if sys.stdin.isatty() else sys.stdin.read()
        # A key file may end with a new line, and `echo` adds one.
        count = sum(map(secret_key.take_over_from, {old_key, old_key.strip()}))
        self.stdout.write(f"Secrets moved to the new key: {count}.")
        if cause := secret_key.why_key_is_wrong():
            raise CommandError(cause)
