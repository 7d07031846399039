"""`python -m benchmarks [ROW ...]`, on Linux. See docs/speed.md."""

import argparse
import signal
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.figures import Figure, table
from benchmarks.installation import measure_row

ROWS = ("load", "overload", "turns", "hearing", "pages", "replay", "demo")
ON_REQUEST = ("alerts", "imports", "sweep", "other_pages", "commands", "staff_time")


def main() -> None:
    known = ROWS + ON_REQUEST
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(known)}")
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    asked = parser.parse_args()
    if unknown := sorted(set(asked.rows) - set(known)):
        parser.error(f"There is no row called {unknown[0]}. Choose from: {', '.join(known)}.")

    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    figures: list[Figure] = []
    failed = []
    for row in asked.rows or ROWS:
        began = time.monotonic()
        # A process for each, since Django is set up once and each row needs its own database.
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as apart:
            try:
                figures += apart.submit(measure_row, row, asked.postgres).result()
            except Exception as error:
                failed.append(row)
                print(error.__cause__ or error, file=sys.stderr)
        print(f"{row}: {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(table(figures))
    if failed:
        sys.exit(f"Could not measure: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
