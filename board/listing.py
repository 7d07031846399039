"""Lists drawn from several queries in turn. Only the rows on the page are ever read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from typing import Any, overload

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

AT_A_GLANCE = 15
ON_A_PAGE = 50


@dataclass(frozen=True)
class Row:
    title: str
    url: str
    tag: str
    reason: str = ""
    colour: str = "grey"
    since: datetime | None = None
    taken_by: str = ""
    action: str = "Open"
    patient_id: int | None = None
    born: date | None = None
    words: str = ""  # her own, as HTML
    need: str = ""  # a communication need
    waited: str = ""  # by a flag, for its call
    attempt: str = ""  # the last call by staff that nobody answered

    @property
    def next_step(self) -> str:
        return "Contact them" if self.need and self.action == "Ring them" else self.action


@dataclass(frozen=True)
class Source:
    """`keys` gives one value for each row, in order, and `rows` draws a run of them."""

    keys: "QuerySet[Any, Any]"
    rows: Callable[[list[Any]], Iterable[Row]]

    @cached_property
    def count(self) -> int:
        return self.keys.count()


def source_of(
    found: QuerySet[Any], row: Callable[[Any], Row], *related: str, prefetch: Sequence[Any] = ()
) -> Source:
    """Ids are found first, so that sorting and skipping never carry whole rows."""

    def rows(ids: list[int]) -> list[Row]:
        whole = found.model.objects.select_related(*related).prefetch_related(*prefetch)
        by_id = whole.in_bulk(ids)
        return [row(by_id[pk]) for pk in ids if pk in by_id]

    return Source(found.values_list("pk", flat=True), rows)


@dataclass(frozen=True)
class Listing(Sequence[Row]):
    key: str
    title: str
    when_empty: str
    sources: Sequence[Source] = ()

    def __len__(self) -> int:
        return sum(source.count for source in self.sources)

    @overload
    def __getitem__(self, wanted: int, /) -> Row: ...
    @overload
    def __getitem__(self, wanted: slice, /) -> list[Row]: ...
    def __getitem__(self, wanted: int | slice, /) -> Row | list[Row]:
        if isinstance(wanted, int):
            return self[wanted : wanted + 1][0]
        start, stop, _ = wanted.indices(len(self))
        rows: list[Row] = []
        for source in self.sources:
            if max(start, 0) < min(stop, source.count):
                rows += source.rows(list(source.keys[max(start, 0) : stop]))
            start, stop = start - source.count, stop - source.count
        return rows


@dataclass(frozen=True)
class Shown:
    listing: Listing
    page: "Page[Row]"
    in_full: bool


def pages_of(request: HttpRequest, lists: Mapping[str, Sequence[Any]]) -> "dict[str, Page[Any]]":
    """The top of each list, or a page of the one that the address names."""
    key = request.GET.get("list")
    if key is None:
        return {key: Paginator(each, AT_A_GLANCE).page(1) for key, each in lists.items()}
    if key not in lists:
        raise Http404
    return {key: Paginator(lists[key], ON_A_PAGE).get_page(request.GET.get("page"))}


def to_show(request: HttpRequest, listings: Sequence[Listing]) -> list[Shown]:
    by_key = {listing.key: listing for listing in listings}
    pages = pages_of(request, by_key)
    return [Shown(by_key[key], page, "list" in request.GET) for key, page in pages.items()]
