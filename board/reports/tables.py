"""The shapes that figures come in."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

Number = int | Decimal


@dataclass(frozen=True)
class Table:
    title: str
    rows: list[tuple[str, Number]]
    note: str = ""
    charted: bool = True

    @property
    def largest(self) -> Number:
        return max((value for _, value in self.rows), default=0)


@dataclass(frozen=True)
class GridRow:
    key: str  # names its calls in an address
    label: str
    counts: dict[str, int]  # by the key of each column


@dataclass(frozen=True)
class Grid:
    """A table of several columns, in which each count links to its calls."""

    key: str
    title: str
    note: str
    heading: str
    columns: dict[str, str]
    rows: list[GridRow]

    @property
    def headed_rows(self) -> list[tuple[GridRow, list[tuple[str, str, int]]]]:
        """Each row, with the key, heading and count of each of its columns."""
        return [
            (row, [(key, heading, row.counts[key]) for key, heading in self.columns.items()])
            for row in self.rows
        ]

    def as_table(self) -> Table:
        rows: list[tuple[str, Number]] = [
            (f"{row.label}: {self.columns[column]}", count)
            for row in self.rows
            for column, count in row.counts.items()
            if count
        ]
        return Table(self.title, rows)


def tenths(value: float) -> Decimal:
    return Decimal(f"{value:.1f}")


def labelled(
    counts: Counter[str], choices: Iterable[tuple[str, object]]
) -> list[tuple[str, Number]]:
    return [(str(label), counts[value]) for value, label in choices if counts[value]]
