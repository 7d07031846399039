"""The `holdfor` command."""

import os
import sys

from django.core.management import execute_from_command_line

from holdfor.data_folder import prepare_data_folder

# Chosen by name, so that none of the rehearsal is loaded in real use.
REHEARSALS = {"demo", "rehearse"}
# The only commands that may create an installation. The rest leave no trace on a bare machine.
INSTALLERS = {"serve", "migrate", "restore"}


def main() -> None:
    command = next((word for word in sys.argv[1:] if word != "help"), "")
    if command in REHEARSALS:
        os.environ["DJANGO_SETTINGS_MODULE"] = "rehearsal.settings"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "holdfor.settings")
    if command in INSTALLERS and {"help", "--help", "-h"}.isdisjoint(sys.argv):
        prepare_data_folder()
    execute_from_command_line(sys.argv)
