import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from rehearsal.empty_database import create_tables
from rehearsal.scenario import play
from rehearsal.scenario_file import BadScenarios, Scenario, read_scenarios
from rehearsal.scenario_report import as_text
from rehearsal.stage import open_stage


class Command(BaseCommand):
    help = "Play scenarios through the real dialler and webhooks, on the rehearsal network."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a YAML list of scenarios")
        parser.add_argument("--json", action="store_true", dest="as_json", help="one line for each")

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        try:
            self._play_all(read_scenarios(file), as_json)
        except BadScenarios as error:
            raise CommandError(error) from None

    def _play_all(self, scenarios: list[Scenario], as_json: bool) -> None:
        create_tables(connection)
        with closing(sqlite3.connect(":memory:")) as empty, open_stage() as stage:
            connection.connection.backup(empty)
            for scenario in scenarios:
                account = play(stage, scenario)
                self.stdout.write(json.dumps(account) if as_json else "\n".join(as_text(account)))
                self.stdout.flush()
                stage.network.reset()
                empty.backup(connection.connection)
