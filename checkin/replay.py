"""What a draft's red flags would have made of a Practice's past calls. No flag is changed."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from functools import lru_cache
from itertools import pairwise
from typing import Any

from django.db.models import Exists, OuterRef

from calls import transcript
from calls.models import Call, Turn
from checkin.call_task import CallTask, Given
from checkin.hearing.marks import Mark
from checkin.scanner import Spoken, scan
from practice import audit, jobs
from practice.models import Job, Staff
from references import second_reader
from references.editing.versions import current_edition, edition_at
from references.language import normalise
from references.loader import RED_FLAGS, compile_red_flags
from references.models import Version
from references.red_flags import RedFlagList
from speech.tokens import Speech

MOST_CALLS = 10_000  # the latest, so that an urgent red flag never waits long
MOST_LISTED = 100
_BATCH = 500
_PLACE = ("kind", "group", "turn", "start", "end")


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
    comparison = _Comparison(compile_red_flags(in_use), compile_red_flags(draft))
    found: dict[str, list[dict[str, Any]]] = {"newly": [], "no_longer": []}
    count = 0
    for call in _past_calls(job):
        count += 1
        given = Given(**call.state["given"])
        before, after = comparison.stops(given, transcript.in_order(call), job.practice.zone)
        if bool(before) != bool(after):
            place = {name: getattr((after or before)[0], name) for name in _PLACE}
            found["newly" if after else "no_longer"].append({"call": str(call.id), **place})
    return {
        "calls": count,
        "counts": {name: len(places) for name, places in found.items()},
        "places": {name: places[:MOST_LISTED] for name, places in found.items()},
    }


def _past_calls(job: Job) -> Iterator[Call]:
    spoke = Turn.objects.filter(call=OuterRef("pk"), speaker=Turn.Speaker.OTHER).exclude(text="")
    ended = job.practice.calls.filter(Exists(spoke), kind=Call.Kind.CHECKIN, ended_at__isnull=False)
    ids = list(ended.order_by("-dialled_at").values_list("pk", flat=True)[:MOST_CALLS])
    for at in range(0, len(ids), _BATCH):
        jobs.report(job, at, len(ids))
        batch = Call.objects.filter(pk__in=ids[at : at + _BATCH], state__has_key="given")
        yield from batch.only("state").order_by("-dialled_at").prefetch_related("turns")


class _Comparison:
    """The scanner decides, but reads only calls in which the two lists find different things."""

    def __init__(self, old: RedFlagList, new: RedFlagList) -> None:
        self._lists = (old, new)
        self._speech = lru_cache(maxsize=4096)(normalise)
        self._differs = lru_cache(maxsize=50_000)(self._read_both)

    def stops(self, given: Given, turns: Sequence[Spoken], zone: tzinfo) -> list[list[Mark]]:
        """Under each list. Both are empty if they could not differ."""
        said = [turn.text for turn in turns if turn.speaker != "agent" and turn.text]
        if not any(self._differs(*pair, given.first_name) for pair in pairwise(["", *said])):
            return [[], []]
        # With no wordings its audit of the agent means nothing, and only its stops are used.
        tasks = (CallTask(given, {}, each, second_reader.installed()) for each in self._lists)
        return [scan(task, turns, zone, promised=True, faulted=False).stops for task in tasks]

    def _read_both(self, before: str, text: str, name: str) -> bool:
        earlier, speech = self._speech(before, name), self._speech(text, name)
        old, new = (_found(each, earlier, speech) for each in self._lists)
        return old != new


def _found(red_flags: RedFlagList, before: Speech, speech: Speech) -> set[tuple[object, ...]]:
    return {
        (
            match.section,
            match.start,
            match.end,
            match in alarms.set_aside,
            match in alarms.never_softened,
        )
        for alarms in (red_flags.read(speech), red_flags.read_across(before, speech))
        if alarms
        for match in alarms.everything
    }
