"""What a draft's red flags would make of past calls, and of invented ones. No flag is changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any

from django.db.models import Exists, OuterRef

from calls.models import Call
from checkin.dry_run import Effect, Result, Said, her_turns, said_in_order, try_words
from practice import audit, jobs
from practice.models import Job, Staff
from references.day_of_calls import invented_calls
from references.editing.changed_patterns import ChangedPatterns
from references.editing.versions import current_edition, edition_at
from references.language import normalise
from references.loader import RED_FLAGS, compile_red_flags
from references.models import Version
from references.red_flags import RedFlagList
from speech.patterns.matching import EXAMPLE_NAME

MOST_CALLS = 10_000  # the latest, so that an urgent red flag never waits long
MOST_LISTED = 100
NEWLY, NO_LONGER, OTHERWISE = KINDS = ("newly", "no_longer", "otherwise")  # stopped, or changed
_BATCH = 500


def start_replay(draft: Version, *, by: Staff) -> None:
    job = jobs.open_job(Job.Kind.REPLAY, by=by)
    Version.objects.filter(pk=draft.pk).update(replay=job)
    audit.record(by, f"replayed version {draft.number} over past calls")
    in_use = current_edition(by.practice)
    jobs.run_in_own_process(
        job, replay, in_use.texts[RED_FLAGS], edition_at(draft).texts[RED_FLAGS]
    )


def replay(job: Job, in_use: str, draft: str) -> dict[str, Any]:
    """It gives places in transcripts and no words, so that a purge leaves nothing behind here."""
    comparison = Comparison(compile_red_flags(in_use), compile_red_flags(draft))
    return {
        "well": _summary(comparison, _invented(is_urgent=False)),
        "urgent": _summary(comparison, _invented(is_urgent=True)),
        "past": _summary(comparison, _past_calls(job)),
    }


@dataclass(frozen=True)
class Difference:
    """A call that the two lists treat differently, at the turn that decides it."""

    said: Said
    before: Result
    after: Result

    @property
    def kind(self) -> str:
        if self.after.effect == Effect.STOP:
            return NEWLY
        return NO_LONGER if self.before.effect == Effect.STOP else OTHERWISE


class Comparison:
    """Both readers decide, but read only calls that hold words on which the lists may differ."""

    def __init__(self, old: RedFlagList, new: RedFlagList) -> None:
        self._old, self._new, self._changed = old, new, ChangedPatterns(old, new)
        self._speech = lru_cache(maxsize=4096)(normalise)
        self._fits = lru_cache(maxsize=50_000)(self._fits_afresh)

    def may_differ(self, said: Said) -> bool:
        if self._fits(said.text, said.name) or self._fits(said.before, said.name):
            return True
        before, after = self._speech(said.before, said.name), self._speech(said.text, said.name)
        return bool(before.words and after.words) and self._changed.fit_across(before, after)

    def of_call(self, turns: Sequence[Said]) -> Difference | None:
        """A call is judged by the most that any one turn does."""
        tried = [
            Difference(said, try_words(self._old, said), try_words(self._new, said))
            for said in turns
            if self.may_differ(said)
        ]
        if all(each.before.effect == each.after.effect for each in tried):
            return None
        read = {each.said for each in tried}
        alike = [try_words(self._new, said).effect for said in turns if said not in read]
        before = max(alike + [each.before.effect for each in tried])
        after = max(alike + [each.after.effect for each in tried])
        if before == after:
            return None
        if after > before:
            return next(each for each in tried if each.after.effect == after)
        return next(each for each in tried if each.before.effect == before)

    def _fits_afresh(self, text: str, name: str) -> bool:
        return self._changed.fit(self._speech(text, name))


def _summary(comparison: Comparison, calls: Iterable[tuple[str, list[Said]]]) -> dict[str, Any]:
    found: dict[str, list[dict[str, Any]]] = {kind: [] for kind in KINDS}
    count = 0
    for call, turns in calls:
        count += 1
        if each := comparison.of_call(turns):
            results = {"before": asdict(each.before), "after": asdict(each.after)}
            found[each.kind].append({"call": call, "turn": each.said.turn, **results})
    return {
        "calls": count,
        "counts": {kind: len(places) for kind, places in found.items()},
        "places": {kind: places[:MOST_LISTED] for kind, places in found.items()},
    }


def _invented(*, is_urgent: bool) -> Iterator[tuple[str, list[Said]]]:
    for at, call in enumerate(invented_calls()):
        if call.is_urgent == is_urgent:
            turns = ((index, *turn) for index, turn in enumerate(call.turns))
            yield str(at), list(said_in_order(turns, EXAMPLE_NAME))


def _past_calls(job: Job) -> Iterator[tuple[str, list[Said]]]:
    spoke = Exists(her_turns().filter(call=OuterRef("pk")))
    ended = job.practice.calls.filter(spoke, kind=Call.Kind.CHECKIN, ended_at__isnull=False)
    latest = ended.order_by("-dialled_at").values_list("pk", "state__given__first_name")
    calls = list(latest[:MOST_CALLS])
    for at in range(0, len(calls), _BATCH):
        jobs.report(job, at, len(calls))
        names, turns = dict(calls[at : at + _BATCH]), defaultdict(list)
        rows = her_turns().filter(call__in=names).values_list("call", "index", "line", "text")
        for call, index, line, text in rows:
            turns[call].append((index, line, text))
        for call, name in names.items():
            yield str(call), list(said_in_order(turns[call], str(name or "")))
