"""The soak's invented Practices and patients, and what each will do when the phone rings."""

import itertools
import random
from dataclasses import dataclass
from datetime import date, datetime, time

from practice.models import Practice
from rehearsal import surgery
from rehearsal.network import (
    CreateAnswer,
    Faults,
    LastAction,
    Message,
    NetworkCall,
    Party,
    Pickup,
)
from rehearsal.people import VOICEMAIL, InTurn, Person
from rehearsal.scenario import LONDON

SEEN_ON, DUE_DAY = date(2027, 3, 8), date(2027, 3, 11)
CALLING_STARTS = datetime.combine(DUE_DAY, time(10), LONDON)

RED_FLAG = "I've had a pain in my chest since last night."
CALL_BACK = "Not just now, could you ring me at three o'clock?"
_HELLO = ("Yes, speaking", "Yes")
_WELL = (*_HELLO, "Better, thank you", "No", "No, thank you")
_WANTS_SEEN = (*_HELLO, "About the same.", "My knee is stiff.", "Yes please.", "Mornings")
# What she says each time the agent listens, and how many in a hundred do.
SCRIPTS = {
    _WELL: 10,
    (*_WELL, "<hangup>"): 5,
    ("<over>Hello?", *_HELLO, "<over>Better, thank you", "<over>Mm", *_WELL[3:]): 5,
    _WANTS_SEEN: 4,
    (*_WANTS_SEEN, "<hangup>"): 4,
    ("Yes, speaking", "No, there's no need."): 20,
    (*_HELLO, "<hangup>"): 5,
    ("<hangup>",): 10,
    (VOICEMAIL,): 12,
    (*_HELLO, RED_FLAG, "Yes"): 3,
    (*_HELLO, f"<over>{RED_FLAG}", "Yes"): 2,
    (*_HELLO, f"{RED_FLAG}<hangup>"): 2,
    (*_WELL, RED_FLAG, "Yes"): 2,
    ("Yes, speaking", CALL_BACK): 4,
    ("Yes, speaking", "Can I speak to a person, please?"): 3,
    (): 9,  # she does not pick up
}
RECEPTION = (
    "Thank you for calling. You are number two in the queue.",
    "Reception, how can I help?",
    "I can do Wednesday the 17th at ten past nine.",
    "That's booked.",
)
# What in her row forbids a call, and how many in a hundred have it.
ROWS: list[tuple[dict[str, object], int]] = [
    ({}, 92),
    ({"consent": ""}, 3),
    ({"consent": False}, 2),
    ({"attended": False}, 2),
    ({"date_of_birth": "2015-06-02"}, 1),
]
_LOST_TURNS = ("step=3#", "step=6#")  # her first answer, and the closing's
FAULTS = {
    Faults(): 58,
    Faults(error_code=10004): 1,
    Faults(unreachable=_LOST_TURNS, error_lag_seconds=90): 3,
    Faults(unreachable=_LOST_TURNS, error_lag_seconds=24 * 3600): 4,
    Faults(warnings=True, events_lag_seconds=18 * 60): 3,
    Faults(events_lag_seconds=None): 1,
    Faults(create=CreateAnswer.TOO_MANY_REQUESTS): 3,
    Faults(create=CreateAnswer.SERVER_ERROR): 3,
    Faults(create=CreateAnswer.DROPPED): 3,
    Faults(create=CreateAnswer.SERVER_ERROR, queued_seconds=90): 2,
    Faults(create=CreateAnswer.DROPPED, answer_late=True): 0.2,
    Faults(callback_order=(1, 0, 3, 2, 2)): 4,
    Faults(lose_last_callback=True): 4,
    Faults(deliver_twice=True): 3,
    Faults(last_action=LastAction.BEFORE_CALLBACK): 4,
    Faults(last_action=LastAction.AFTER_CALLBACK): 4,
}
TEXT_FAULTS = {
    Faults(): 60,
    Faults(sms_fails=True): 20,
    Faults(sms_fails=True, no_webhooks=True): 4,
    Faults(sms_stalls=True): 4,
    Faults(no_webhooks=True): 4,
    Faults(create=CreateAnswer.TOO_MANY_REQUESTS): 4,
    Faults(create=CreateAnswer.DROPPED): 4,
}
_SYLLABLES = [first + last for first in "bdlmnrstvw" for last in ("an", "el")]


@dataclass
class Resident:
    surname: str  # nobody else's, so the network's log shows whom a Rebooking Call was for
    scripts: list[tuple[str, ...]]  # for each time that her phone rings
    may_be_rung: bool


class Town:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self.residents: dict[str, Resident] = {}  # by number

    def settle(self, patients: int, practices: int) -> None:
        numbers = (f"+4411{area}4960{last:03}" for area in range(3, 9) for last in range(1000))
        surnames = ("".join(each).title() for each in itertools.product(_SYLLABLES, repeat=3))
        rows = [self._row(each, next(numbers), next(surnames)) for each in range(patients)]
        for serial in range(practices):
            surgery.import_rows(_open_practice(serial), rows[serial::practices])

    def answer(self, call: NetworkCall) -> Party:
        if resident := self.residents.get(call.to):
            script = resident.scripts.pop(0) if resident.scripts else _WELL
        else:
            script = RECEPTION if self._random.random() < 0.9 else ()
        if not script:
            return Person(self._random.choice([Pickup.NO_ANSWER, Pickup.BUSY]))
        pickup = Pickup.MACHINE if VOICEMAIL in script else Pickup.PERSON
        return InTurn(script, then="<silence>", pickup=pickup)

    def faults(self, created: NetworkCall | Message) -> Faults:
        faults = TEXT_FAULTS if isinstance(created, Message) else FAULTS
        return self._random.choices(list(faults), list(faults.values()))[0]

    def _row(self, serial: int, number: str, surname: str) -> dict[str, object]:
        [(forbids, _)] = self._random.choices(ROWS, [weight for _, weight in ROWS])
        scripts = self._random.choices(list(SCRIPTS), list(SCRIPTS.values()), k=2)
        # However few the patients, each script is somebody's first.
        if serial < 3 * len(SCRIPTS):
            forbids, scripts[0] = {}, list(SCRIPTS)[serial % len(SCRIPTS)]
        self.residents[number] = Resident(surname, scripts, may_be_rung=not forbids)
        row: dict[str, object] = {
            "patient_ref": surgery.nhs_number(serial),
            "first_name": "Edith",
            "surname": surname,
            "date_of_birth": "1941-06-02",
            "phone": number,
            "seen_on": SEEN_ON,
            "attended": True,
            "medication_changed": False,
            "consent": True,
            "uses_portal": False,
        }
        return row | forbids


def _open_practice(serial: int) -> Practice:
    return surgery.open_practice(
        f"Surgery {serial + 1}",
        twilio_account_sid=f"AC{serial:032}",
        twilio_auth_token=f"soak-only-{serial}",
        twilio_number=f"+4416329601{serial:02}",
        booking_line=f"+4416329602{serial:02}",
        duty_phone=f"+4477009001{serial:02}",
        checkins_at_once=10,
        rebookings_at_once=2,
    )
