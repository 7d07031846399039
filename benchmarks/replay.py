"""Adding a red flag on the wording page, which replays the draft over past transcripts."""

import random
import re
from collections.abc import Iterator

from benchmarks import people
from benchmarks.browser import Admin
from benchmarks.figures import Figure, shown, timed
from benchmarks.installation import Installation
from benchmarks.processes import serving
from calls.models import Call, Turn
from checkin.models import CheckIn
from checkin.scheduling.planning import plan_all
from practice import clock
from practice.models import Practice
from references.loader import shipped
from rehearsal import surgery

SMALL, LARGE = 1000, 10_000
SEARCHES = 130
RED_FLAG = {
    "title": "Thumb",
    "phrases": "thumb is clicking",
    "reason": "A benchmark",
    "example": "My thumb is clicking.",
}


def _practice_with(transcripts: int) -> Practice:
    practice, chance, now = surgery.open_practice(), random.Random(0), clock.now()
    surgery.import_rows(practice, people.due_today(range(transcripts)))
    plan_all(now)
    practice.checkins.update(state="finished", outcome="completed", finished_at=now)
    checkins = list(practice.checkins.select_related("patient"))
    given = {"practice": "", "urgent_advice": "", "weekday": "Monday", "medication_changed": True}
    ended = {"status": "ended", "ending": "answered", "dialled_at": now, "ended_at": now}
    calls = Call.objects.bulk_create(
        Call(
            practice=practice,
            patient=checkin.patient,
            kind="checkin",
            planned_at=now,
            state={"given": given | {"first_name": checkin.patient.first_name}},
            **ended,
        )
        for checkin in checkins
    )
    link = CheckIn.calls.through
    link.objects.bulk_create(
        link(checkin=checkin, call=call) for checkin, call in zip(checkins, calls, strict=True)
    )
    Turn.objects.bulk_create(
        Turn(
            call=call, index=2 * at + her, step=at + her, speaker=who, line=line, text=text, at=now
        )
        for call in calls
        for at, (line, said) in enumerate(zip(people.ANSWERS, people.answers(chance), strict=True))
        for her, (who, text) in enumerate([("agent", "A question."), ("other", said)])
    )
    return practice


def measure(installation: Installation) -> Iterator[Figure]:
    practices = {count: _practice_with(count) for count in (SMALL, LARGE)}
    runs = []
    with serving() as pid:
        for count, practice in practices.items():
            done = Admin(practice, pid).post("/wording/red-flags/add/", data=RED_FLAG)
            past = done.job.result["past"]
            assert past["calls"] == count and past["counts"]["newly"]
            runs.append(done.seconds)
    hers = Turn.objects.filter(call__practice=practices[LARGE], speaker=Turn.Speaker.OTHER)
    phrases = shipped().red_flags.hints[:SEARCHES]
    searches = [re.compile(rf"\b{re.escape(each)}\b", re.IGNORECASE).search for each in phrases]
    texts = hers.values_list("text", flat=True)
    bare = timed(lambda: [[search(text) for search in searches] for text in texts])
    yield Figure(
        f"Replay of a draft over {LARGE:,} calls",
        f"{shown(runs[1])} ({SMALL:,}: {shown(runs[0])})",
        f"{SEARCHES} whole-word searches a turn {shown(bare)}",
        "under 10 s",
        runs[1] < 10,
    )
