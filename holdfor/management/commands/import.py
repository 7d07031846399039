import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils.timezone import localdate

from holdfor.arguments import day
from practice import clock
from practice.cohort import Cohort
from practice.errors import NotAllowed
from practice.installation import choose_practice
from practice.lists.changes import check_list
from practice.lists.columns import FIELDS, has_heading
from practice.lists.limits import MAX_BYTES, QUESTIONS, ListRefused, ReadsTwoWays
from practice.lists.reading import read_list
from practice.lists.rows import ReadList, Remark, in_file_order
from practice.lists.storing import store_list
from practice.models import Practice

PROGRESS_EVERY = 5_000


def column_choice(text: str) -> tuple[str, str]:
    name, equals, heading = text.partition("=")
    if not equals or name not in FIELDS:
        raise ArgumentTypeError(f"write field=Heading, where field is one of {', '.join(FIELDS)}")
    return name, heading.strip()


class Command(BaseCommand):
    help = "Import a list of appointments from a CSV, TSV or Excel file."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--practice", metavar="NAME_OR_ID", help="if there is more than one")
        parser.add_argument("--dry-run", action="store_true", help="check it; use no database")
        parser.add_argument("--json", action="store_true", help="print the rows as JSON")
        parser.add_argument("--today", type=day, metavar="DATE", help="the date, on a dry run")
        parser.add_argument(
            "--column",
            type=column_choice,
            action="append",
            default=[],
            metavar="FIELD=HEADING",
            help=f"take this column for a field, or none if empty. Fields: {', '.join(FIELDS)}",
        )
        for question, answers in QUESTIONS.items():
            parser.add_argument(f"--{question}", choices=answers, help="if they read two ways")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["today"] and not options["dry_run"]:
            raise CommandError("--today is only for a dry run.")
        tell = self.stderr.write if options["json"] else self.stdout.write
        chosen = dict(options["column"]) | {
            each: options[each] for each in QUESTIONS if options[each]
        }
        if options["dry_run"]:
            read = _read(options["file"], options["today"] or localdate(clock.now()), chosen)
            _describe(tell, read, read.bad_rows, read.notes)
            tell(f"Dry run, so nothing was stored. Appointments read: {len(read.rows):,}.")
            rows = read.rows
        else:
            practice = _practice(options["practice"])
            today = practice.today(clock.now())
            read = _read(options["file"], today, chosen, practice)
            check = check_list(practice, read)
            _describe(
                tell,
                read,
                read.bad_rows + check.bad_rows,
                read.notes + check.replaces + check.notes,
            )
            self._store(tell, practice, read)
            left_out = {remark.place for remark in check.bad_rows}
            rows = [row for row in read.rows if row.person.places[0] not in left_out]
        if options["json"]:
            self.stdout.write(json.dumps([row.as_json() for row in rows], indent=2))
        if read.bad_rows and not read.rows:
            raise CommandError("None of the rows could be read.")

    def _store(self, tell: Callable[[str], None], practice: Practice, read: ReadList) -> None:
        shown = 0

        def progress(done: int, total: int) -> None:
            nonlocal shown
            if done - shown >= PROGRESS_EVERY:
                shown = done
                self.stderr.write(f"Stored {done:,} of {total:,} patients")

        try:
            stored = store_list(practice, read, by=None, progress=progress)
        except KeyboardInterrupt:
            raise CommandError("Stopped part of the way. Run it again to finish.") from None
        tell(f"Imported into {practice.name}: {stored.rows_stored:,} appointments.")
        tell(f"  Patients: {stored.patients_added:,} new, {stored.patients_changed:,} changed")
        tell(
            f"  Appointments: {stored.appointments_added:,} new, "
            f"{stored.appointments_changed:,} changed"
        )


def _practice(name: str | None) -> Practice:
    try:
        return choose_practice(name)
    except NotAllowed as error:
        raise CommandError(str(error)) from None
    except DatabaseError as error:
        raise CommandError(f"The database is not ready: {error}") from None


def _read(
    path: Path, today: date, chosen: dict[str, str], practice: Practice | None = None
) -> ReadList:
    remembered = practice.list_columns if practice else {}
    excluding = Cohort.of(practice).excluding_columns if practice else []
    try:
        with path.open("rb") as file:
            read = read_list(file.read(MAX_BYTES + 1), today, remembered | chosen, excluding)
    except OSError as error:
        raise CommandError(f"{path} cannot be opened: {error.strerror}.") from None
    except ReadsTwoWays as doubt:
        answers = " or ".join(f"--{doubt.question} {each}" for each in QUESTIONS[doubt.question])
        raise CommandError(f"{doubt.cause} Say how they are written, with {answers}.") from None
    except ListRefused as refusal:
        raise CommandError(refusal.cause + _how_to_choose(refusal.headings)) from None
    # The reader forgives a remembered heading that has gone, but one typed here is a slip.
    for name, heading in chosen.items():
        if name in FIELDS and heading and not has_heading(read.headings, heading):
            cause = f"There is no heading “{heading}” to take for {name}."
            raise CommandError(cause + _how_to_choose(read.headings))
    return read


def _how_to_choose(headings: tuple[str, ...]) -> str:
    if not headings:
        return ""
    return (
        f"\nThe headings are: {', '.join(headings)}"
        f"\nChoose with --column FIELD=HEADING. The fields are: {', '.join(FIELDS)}"
    )


def _describe(
    tell: Callable[[str], None], read: ReadList, bad_rows: list[Remark], notes: list[Remark]
) -> None:
    tell("Columns:")
    for name, heading in read.columns.items():
        tell(f"  {name:<19} {heading}")
    for title, remarks in (("Worth a look", notes), ("Rows left out", bad_rows)):
        if remarks:
            tell(f"{title} ({len(remarks):,}):")
            tell("\n".join(f"  {remark}" for remark in in_file_order(remarks)))
