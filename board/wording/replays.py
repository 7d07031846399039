"""A finished replay, as an admin is shown it."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from board.wording.results import Shown
from calls.models import Turn
from checkin.dry_run import Result, her_turns
from checkin.replay import KINDS, NEWLY, NO_LONGER, OTHERWISE
from practice import audit
from practice.models import Job, Staff
from references.day_of_calls import invented_calls
from references.red_flags import RedFlagList

_HEADINGS = {
    NEWLY: "Newly stopped",
    NO_LONGER: "No longer stopped",
    OTHERWISE: "Not stopped, but asked or marked differently",
}
_MANY_WELL_CALLS = 1 / 50


@dataclass(frozen=True)
class Row:
    before: Shown
    after: Shown
    turn: Turn | None = None  # of a real call
    checkin_id: int | None = None

    @property
    def marked(self) -> Shown:
        return max(self.after, self.before, key=lambda each: each.result.effect)


@dataclass(frozen=True)
class Replayed:
    calls: int
    counts: dict[str, int]
    rows: dict[str, list[Row]]

    @property
    def lists(self) -> list[tuple[str, int, list[Row]]]:
        return [(_HEADINGS[k], self.counts[k], self.rows[k]) for k in KINDS if self.counts[k]]

    @property
    def one_in(self) -> int:
        """One call in this many is newly stopped."""
        return round(self.calls / self.counts[NEWLY])

    @property
    def stops_many(self) -> bool:
        return self.counts[NEWLY] >= _MANY_WELL_CALLS * self.calls


def replayed(job: Job, old: RedFlagList, new: RedFlagList, *, by: Staff) -> dict[str, Replayed]:
    """Nothing, for a replay that an earlier HoldFor made with other readers."""
    if "past" not in job.result:
        return {}
    turns = _past_turns(job, by)

    def row(place: dict[str, Any], is_past: bool) -> Row | None:
        turn = checkin_id = None
        if not is_past:
            text = invented_calls()[int(place["call"])].turns[place["turn"]][1]
        elif found := turns.get((UUID(place["call"]), place["turn"])):
            turn, checkin_id = found
            text = turn.text
        else:
            return None  # the call has been purged since
        before, after = Result(**place["before"]), Result(**place["after"])
        return Row(Shown(text, before, old), Shown(text, after, new), turn, checkin_id)

    return {
        name: Replayed(
            summary["calls"],
            summary["counts"],
            {
                kind: [shown for place in places if (shown := row(place, name == "past"))]
                for kind, places in summary["places"].items()
            },
        )
        for name, summary in job.result.items()
    }


def _past_turns(job: Job, by: Staff) -> dict[tuple[UUID, int], tuple[Turn, int]]:
    ids = [place["call"] for each in job.result["past"]["places"].values() for place in each]
    calls = job.practice.calls.filter(pk__in=ids)
    checkins = dict(calls.values_list("pk", "checkins"))
    turns = list(her_turns().filter(call__in=calls).select_related("call__patient"))
    patients = {turn.call.patient_id for turn in turns}
    audit.record_reads(by, "read words from a call in a replay", list(filter(None, patients)))
    return {(turn.call_id, turn.index): (turn, checkins[turn.call_id]) for turn in turns}
