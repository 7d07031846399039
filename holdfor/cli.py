"""The `holdfor` command."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line

from holdfor.data_folder import prepare_data_folder
from references import second_reader

# Chosen by name, so that none of the rehearsal is loaded in real use.
REHEARSALS = {"demo", "rehearse"}
# The only commands that may create an installation. The rest leave no trace on a bare machine.
INSTALLERS = {"serve", "migrate", "restore"}
# The first of these to be run on a machine fetches the second reader's base model.
READERS = {"demo", "hear", "rehearse", "serve", "migrate"}
ASKS_FOR_HELP = {"help", "--help", "-h"}

USAGE = """\
Usage: holdfor COMMAND [--help]

To try it, with nothing set up:
  demo         Run a practice of invented patients
  hear         Say what HoldFor makes of a sentence
  rehearse     Play whole calls from a file

To run it:
  serve        Run HoldFor in one process
  import       Read an appointment list
  doctor       Check that everything is ready, and say how to mend what is not
  setup_link   Print a one-time link that creates a Practice
  recover      Let a locked-out admin back in
  fetch_reader Fetch the second reader's base model (serve and migrate do this themselves)
  backup       Copy the database to a file
  restore      Bring a backup back
  migrate      Bring the database up to date (serve does this itself)

Django's own commands work too: holdfor help --commands"""


def main() -> None:
    words = sys.argv[1:]
    if words in (["--version"], ["version"]):
        print(version("holdfor"))
        return
    command = next((word for word in words if word not in ASKS_FOR_HELP), "")
    if not command:
        print(USAGE)
        return
    if command in REHEARSALS:
        os.environ["DJANGO_SETTINGS_MODULE"] = "rehearsal.settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "holdfor.settings")
    if command in INSTALLERS and ASKS_FOR_HELP.isdisjoint(words):
        prepare_data_folder()
    try:
        if (
            command in READERS
            and ASKS_FOR_HELP.isdisjoint(words)
            and (cause := second_reader.fetch())
        ):
            print(
                cause,
                "Without the second reader, the red-flag list decides alone.",
                file=sys.stderr,
            )
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
