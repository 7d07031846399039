import sys

from django.core.management.base import BaseCommand


class Command(BaseCommand):
    help = (
        "HoldFor has no superuser. Run `holdfor setup_link` to create a Practice and its first "
        "admin, or `holdfor recover USERNAME` to let an admin back in."
    )

    def run_from_argv(self, argv: list[str]) -> None:
        sys.exit(self.help)
