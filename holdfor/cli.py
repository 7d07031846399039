"""The `holdfor` command."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line
from django.db import OperationalError

from holdfor.data_folder import prepare_data_folder
from references import second_reader

# Chosen by name, so that none of the rehearsal is loaded in real use.
REHEARSALS = {"demo", "rehearse"}
# The only commands that may create an installation. The rest leave no trace on a bare machine.
INSTALLERS = {"serve", "migrate", "restore"}
# The first of these to be run on a machine fetches the second reader's base model.
READERS = {"demo", "hear", "rehearse", "serve", "migrate"}
ASKS_FOR_HELP = {"help", "--help", "-h"}
WITHOUT_THE_READER = (
    "Without the second reader no real Check-in Call starts. "
    "Elsewhere the red-flag list decides alone."
)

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
  change_key   Move the stored secrets to a new secret key
  migrate      Bring the database up to date (serve does this itself)

Django's own commands work too: holdfor help --commands"""


def main() -> None:
    try:
        try:
            _run(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as with `| head`. Python flushes once more as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OperationalError as error:
        sys.exit(f"The database cannot be used: {' '.join(str(error).split())}")


def _run(words: list[str]) -> None:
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
    if ASKS_FOR_HELP.isdisjoint(words):
        if command in INSTALLERS:
            prepare_data_folder()
        if command in READERS and (cause := second_reader.fetch()):
            print(cause, WITHOUT_THE_READER, file=sys.stderr)
    execute_from_command_line(sys.argv)
