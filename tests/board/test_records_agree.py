"""Lists, staff and time in a seeded random order. After every step, the rules still hold."""

from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest

from board.needs_you import draw_rows
from board.patients.timeline import timeline
from board.reasons import FlagNames
from board.reports.figures import report
from board.today import _lists_for
from calls import promises
from calls.models import Promise
from checkin.scheduling.list_forecast import forecast_list
from checkin.scheduling.planning import forecast, mark_refusals_handled
from practice import patients
from practice.errors import NotAllowed
from practice.lists.changes import check_list
from practice.lists.reading import read_list
from practice.lists.storing import store_list
from practice.models import Practice
from practice.readiness import pause_dialling, resume_dialling
from rehearsal import clock, surgery
from rehearsal.people import patient_for
from review.needs_you import open_work
from tests.practice.list_files import ada, as_csv, table
from tests.story import THURSDAY, at, reviewer

STEPS = 70
NAMES = ("Ada", "Ida", "Una")
FACTS = ("surname", "phone", "consent", "uses_portal", "need_kind", "departure")
PUTS_IT_OFF = {"good_time": ["Not now, ring me in an hour."]}
ALL_IS_WELL = {
    "consent": "Yes",
    "Uses portal": "No",
    "Communication need": "Not needed",
    "Registration status": "Regular GMS",
}
BLANKS = dict.fromkeys([*ALL_IS_WELL, "phone"], "")
STOPS = [
    {"consent": "Declined"},
    {"Uses portal": "Yes"},
    {"Communication need": "BSL"},
    {"Registration status": "Deducted"},
    {"Registration status": "Died"},
]


def phones(serial):
    return [f"+4477009001{serial}{last}" for last in range(3)]


class Surgery:
    def __init__(self, stage, seed):
        self.stage, self.random = stage, Random(seed)
        self.practice = surgery.open_practice()
        self.staff = reviewer(self.practice)
        self.files, self.listed, self.recorded, self.missed = [], defaultdict(list), set(), 0
        for serial in range(len(NAMES)):
            for phone in phones(serial):
                stage.directory.expect(phone, [patient_for(PUTS_IT_OFF)])

    def one_of(self, *values):
        return self.random.choice(values)

    def facts(self):
        return {row["patient_ref"]: row for row in self.practice.patients.values()}

    def read(self, file):
        return read_list(file, self.practice.today(clock.now()), {"dates": "day-first"})

    def new_list(self, days_ago=None):
        """With `days_ago`, it stops no call."""
        ago = days_ago or self.one_of(1, 2, 3, 3, 3, 9)
        cells = [
            {
                "nhs": surgery.nhs_number(serial),
                "first": name,
                "seen": str(self.practice.today(clock.now()) - timedelta(days=ago)),
                "surname": self.one_of("Finch", "Finch", "Wren"),
                "phone": self.one_of(*phones(serial)),
                **ALL_IS_WELL,
                **({} if days_ago else self.one_of({}, BLANKS, BLANKS, self.one_of(*STOPS))),
            }
            for serial, name in enumerate(NAMES)
        ]
        file = as_csv(table(*(ada(**each) for each in cells)))
        read, before = self.read(file), self.facts()
        warned = {each.patient.split()[0] for each in check_list(self.practice, read).replaces}
        previewed = forecast_list(self.practice, read, clock.now())
        store_list(self.practice, read, by=None)
        self.files.append(file)

        for number, after in self.facts().items():
            said = read.people[number].all_facts
            for name in FACTS:
                given = self.listed[number, name]
                was = before.get(number, after)[name]
                if after[name] != was:
                    assert after[name] == said[name], "a blank erases nothing"
                    assert was != "died"
                    if (number, name) in self.recorded:
                        self.check_replacement(name, was, said[name], given)
                        assert after["first_name"] in warned
                        self.recorded.remove((number, name))
                if name in said:
                    if stops(name, said[name]) and said[name] not in given:
                        assert stops(name, after[name]), "what stops calls takes effect"
                    given.append(said[name])
            if number in before and any(after[name] != before[number][name] for name in FACTS):
                events = timeline(self.practice.patients.get(patient_ref=number))
                assert (clock.now(), "A list changed the details") in [
                    (e.at, e.title) for e in events
                ]

        for each in previewed:
            planned = forecast(self.practice, each.due_day)
            (hers,) = [c for c in planned if c.patient.patient_ref == each.row.person.patient_ref]
            if each.why_not not in ("already_rung", "due_day_missed"):
                assert each.why_not == hers.refusal, "the preview agrees with the dialler"

    @staticmethod
    def check_replacement(name, recorded, listed, given):
        if stops(name, listed):
            assert given[-1:] != [listed]
        else:
            assert listed not in given
            assert name == "uses_portal" or not stops(name, recorded)

    def old_list(self):
        before = self.facts()
        store_list(self.practice, self.read(self.random.choice(self.files)), by=None)
        assert self.facts() == before

    def edit(self):
        serial = self.random.randrange(len(NAMES))
        her, before = self.practice.patients.get(first_name=NAMES[serial]), self.facts()
        usually = self.random.random() < 0.75
        name = {"first_name": her.first_name, "date_of_birth": her.date_of_birth}
        record, values = self.one_of(
            (patients.record_phone, {"phone": self.one_of("", *phones(serial))}),
            (patients.record_consent, {"given": usually}),
            (patients.record_portal_use, {"uses_portal": not usually}),
            (patients.record_need, {"need_kind": "" if usually else "relay"}),
            (patients.record_departure, {"departure": "" if usually else "died"}),
            (patients.record_opt_out, {"opted_out": not usually}),
            (patients.correct_identity, name | {"surname": self.one_of("Finch", "Lark")}),
        )
        statements = her.statements.count()
        record(her, by=self.staff, **values)
        changed = {
            n for n in FACTS if self.facts()[her.patient_ref][n] != before[her.patient_ref][n]
        }
        new = {n for each in her.statements.order_by("pk")[statements:] for n in each.said}
        assert changed <= new
        self.recorded |= {(her.patient_ref, n) for n in new}

    def promise(self):
        her = self.random.choice(list(self.practice.patients.order_by("pk")))
        when = clock.now() + timedelta(minutes=20)
        outstanding = list(her.promises.filter(closed_at=None).order_by("pk"))
        if outstanding and self.random.random() < 0.4:
            self.one_of(promises.finish, promises.cancel)(outstanding[0], by=self.staff)
            return
        act, on = (promises.move, outstanding[0]) if outstanding else (promises.add, her)
        if her.departure or her.opted_out_at:
            with pytest.raises(NotAllowed):
                act(on, when, by=self.staff)
        else:
            act(on, when, by=self.staff)

    def deal_with_refusals(self):
        if self.practice.checkins.filter(refusal_waits=True):
            mark_refusals_handled(self.practice.checkins.all(), by=self.staff)

    def pause_or_resume(self):
        if Practice.objects.get().paused_reason:
            resume_dialling(by=reviewer(Practice.objects.get()))
        elif self.random.random() < 0.5:
            pause_dialling(self.practice, Practice.Pause.STAFF, by=self.staff)

    def wait(self):
        rung = len(self.stage.network.calls)
        may_be_rung = {
            row["phone"]
            for row in self.facts().values()
            if not (row["opted_out_at"] or any(stops(name, row[name]) for name in FACTS))
        }
        self.stage.run_until(clock.now() + timedelta(minutes=self.one_of(11, 25, 45, 90, 20 * 60)))
        assert {call.to for call in self.stage.network.calls[rung:]} <= may_be_rung

    def check_the_pages(self):
        work = open_work(self.practice, clock.now())
        rows = draw_rows(work.needs_you, FlagNames(self.practice)).values()
        everyone = self.practice.patients.all()
        nobody_rings = {her.full_name for her in everyone if her.departure or her.opted_out_at}
        assert not {row.title for row in rows if row.action == "Ring them"} & nobody_rings

        month = (at("00:00"), at("00:00", THURSDAY + timedelta(days=30)))
        counted = dict(promises.counts(self.practice, month, clock.now()))
        assert counted.get("Overdue", 0) == sum(row.tag == "Overdue" for row in rows)
        assert counted.get("Missed", 0) >= max(
            self.missed, sum(r.tag == "Missed Promise" for r in rows)
        )
        assert sum(counted.values()) >= Promise.objects.count()
        self.missed = counted.get("Missed", 0)

    def check_the_days_report(self):
        day = self.practice.today(clock.now())
        shown = {listing.key: len(listing) for listing in _lists_for(self.practice, day)}
        figures = report(self.practice, day, day)
        tables = {each.title: dict(each.rows) for each in figures.tables}
        assert sum(tables["Why patients were not rung"].values()) == shown["not-rung"]
        # One who is owed another call has been rung, and is also still to ring.
        again = self.practice.checkins.filter(due_day=day, finished_at=None).exclude(outcome="")
        assert dict(figures.headlines.rows)["Patients rung"] == shown["rung"] + again.count()


def stops(name, value):
    return not value if name == "consent" else name in FACTS[3:] and bool(value)


@pytest.mark.parametrize("seed", range(4))
def test_what_was_recorded_stands_and_every_page_agrees(stage, seed):
    clock.set_to(at("09:45"))
    world = Surgery(stage, seed)
    world.new_list(days_ago=3)
    stage.run_until(at("10:10"))
    assert Promise.objects.count() == len(NAMES), "each was rung, and put it off"
    steps = [
        *[world.new_list, world.edit, world.wait] * 3,
        *(world.old_list, world.promise, world.deal_with_refusals, world.pause_or_resume),
    ]
    for step in range(STEPS):
        world.random.choice(steps)()
        world.check_the_pages()
        if step % 5 == 0:
            world.check_the_days_report()
