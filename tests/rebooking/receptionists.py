"""Whole calls with receptionists who answer what they are asked.

    python -m tests.rebooking.receptionists FILE [-v]

A file is a YAML list. Each receptionist has `today`, an `envelope`, the slots that she offers and
that fit (`book`), any that she offers and takes back (`withdrawn`), and `next`, which is what she
says of her own accord. An entry of `next` may be a map of `say` and her answers about it, by the
name of the line that asks, and `replies` holds answers for the whole call. `check.wrong` answers a
check of a slot that she is not offering.
"""

import sys
from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

import yaml

from review.envelope import Envelope
from tests.rebooking.booking_line import NOW, Played, brief

# Asked one of these once more than she has answers for, she says the last again.
REPEATED = ("check", "ask_missing", "read_back", "disputed", "ask_when")


class Answers:
    def __init__(self, written):
        self.lists = {
            name: [str(each) for each in (said if isinstance(said, list) else [said])]
            for name, said in written.items()
        }
        self.used = Counter()

    def to(self, name, *, repeat=False):
        said = self.lists.get(name, [])
        if self.used[name] < len(said):
            self.used[name] += 1
            return said[self.used[name] - 1]
        return said[-1] if said and repeat else None


class Receptionist:
    def __init__(self, written):
        self.agenda = iter([*written["next"], ""])
        self.whole_call = Answers({"check.wrong": "No."} | (written.get("replies") or {}))
        self.this_turn = Answers({})
        self.answering = ""
        self.bookable = {datetime.fromisoformat(str(slot)) for slot in written.get("book") or []}
        self.offered = self.bookable | {
            datetime.fromisoformat(str(slot)) for slot in written.get("withdrawn") or []
        }

    def reply(self, call):
        """Her next words, or None when she hangs up."""
        if not call.step.lines:
            said = self.this_turn.to(self.answering)
            said = self.whole_call.to(self.answering) if said is None else said
            return self._carry_on() if said is None else said
        for name in self._names_for(call):
            for answers in (self.this_turn, self.whole_call):
                if (said := answers.to(name, repeat=name.startswith(REPEATED))) is not None:
                    self.answering = name
                    return said
        return self._carry_on()

    def _names_for(self, call):
        """The names that her answer may stand under, the most exact first."""
        said = [name for name in call.state.said if name != "carried_words"] or call.state.said
        last = "refuse" if "refuse" in said else "".join(said[-1:])
        if last.startswith("check") and call.state.slot_in_check not in self.offered:
            return ["check.wrong"]
        if last == "ask_offer.another":
            return [last]
        parts = last.split(".")
        return [".".join(parts[:length]) for length in range(len(parts), 0, -1)]

    def _carry_on(self):
        entry = next(self.agenda, None)
        self.answering = ""
        if entry:  # a silence does not change the subject
            self.this_turn = Answers(entry if isinstance(entry, dict) else {})
        return self.this_turn.to("say") if isinstance(entry, dict) else entry


@dataclass
class Result:
    id: str
    call: Played
    possible: bool
    booked: bool
    wrong: bool

    def __str__(self):
        turns = (
            f"  {turn.line or '>'} {turn.text[:200] * (not turn.line)}" for turn in self.call.turns
        )
        verdict = "WRONG" if self.wrong else self.call.disagreement or self.call.outcome
        return "\n".join([f"{self.id}: {verdict}", *turns])


def ring(written):
    wanted = {part: value for part, value in written["envelope"].items() if value}
    days = {end: date.fromisoformat(str(wanted[end])) for end in ("earliest", "latest")}
    call = Played(
        brief(envelope=Envelope(**wanted | days), words=written.get("words") or ""),
        now=datetime.combine(date.fromisoformat(str(written["today"])), NOW.timetz()),
    )
    her, accepted = Receptionist(written), set()
    while call.listening and (said := her.reply(call)) is not None:
        accepted.add(call.hear(said).state.slot)
    booked = call.outcome == "booked" and call.disagreement is None
    wrong = not accepted <= her.offered | {None} or (booked and call.state.slot not in her.bookable)
    return Result(written["id"], call, bool(her.bookable), booked and not wrong, wrong)


def ring_all(path):
    return [ring(written) for written in yaml.safe_load(Path(path).read_text("utf-8"))]


def failures(results):
    return [each for each in results if each.wrong or each.possible != each.booked]


if __name__ == "__main__":
    results = ring_all(sys.argv[1])
    report = [str(each) for each in failures(results)] if "-v" in sys.argv else []
    report.append(
        f"{len(results)} calls. Booked {sum(each.booked for each in results)} of the "
        f"{sum(each.possible for each in results)} with a fitting slot on offer. "
        f"Wrong acceptances or bookings: {sum(each.wrong for each in results)}."
    )
    sys.stdout.write("\n".join(report) + "\n")
