"""The demo's invented patients, what they say, and the receptionist."""

from datetime import date, timedelta

from practice.calendar import Calendar
from rehearsal.people import InTurn, Ringing
from rehearsal.surgery import nhs_number
from review.models import Release
from speech.times.say import say_day

WANTS_SEEN: Ringing = {
    "feeling": ["About the same, really."],
    "worry": ["My knee is still very stiff on the stairs."],
    "wants_seen": ["Yes please, I would."],
    "when_easier": ["Mornings are better for me."],
}
CHATTY_AND_WELL: Ringing = {
    "feeling": ["Oh, much better. My breathing's a lot easier, and I've had no chest pain at all."],
    "medication_ok": ["Yes, they're fine. She did say they'd take a week or two."],
    "worry": ["No, only the cat. She's off her food and I've to get her to the vet."],
}
# What happens each time the phone rings. A list of the Practice's own takes these parts in turn.
PARTS: list[list[Ringing]] = [
    [WANTS_SEEN],
    [{"feeling": ["Not so good. It's like a weight sat on my chest."]}],
    [CHATTY_AND_WELL],
    [
        {
            "feeling": ["A bit worse, if anything."],
            "medication_ok": ["No, not really."],
            "worry": ["The new tablets taste awful and I can't get to the chemist on my own."],
            "wants_seen": ["Yes, I think so."],
            "when_easier": ["Afternoons."],
        }
    ],
    [{"good_time": ["Not just now, could you ring me in twenty minutes?"]}, {}],
    [{"feeling": ["<over>Yes", "Could you speak up, dear?", "Oh, much better, thank you."]}],
    ["voicemail"],
    [{"greeting": ["Hang on, I'll just get her.", "Hello?"], "wants_seen": ["I'm not sure."]}],
    [{"feeling": ["I'd rather speak to a real person, please."]}],
    ["no_answer", {}],
]
_NAMES = (
    *("Edith Marsh", "Albert Okafor", "Joyce Hartley", "Nasreen Malik", "Gwyn Pritchard"),
    *("Dorothy Quill", "Stanley Brook", "Maureen Devlin", "Kenneth Lau", "Irene Kowalski"),
    *("Ronald Tate", "Sheila Munro", "Frank Doyle", "Pauline Ames", "Cyril Bains", "Vera Holt"),
)
# Those who are not rung, by their place in the list.
_REFUSED: dict[int, dict[str, object]] = {10: {"consent": False}, 11: {"phone": ""}}
_DUE_TODAY = 12


def invented_row(serial: int, name: str, seen_on: date) -> dict[str, object]:
    first_name, surname = name.split(maxsplit=1)
    return {
        "patient_ref": nhs_number(serial),
        "first_name": first_name,
        "surname": surname,
        "date_of_birth": date(1934, 6, 2) + timedelta(days=397 * (serial % 16)),
        "phone": f"+447700900{100 + serial % 900}",
        "seen_on": seen_on,
        "attended": True,
        "medication_changed": serial % 3 == 0,
        "consent": True,
    }


def invented_list(calendar: Calendar, today: date) -> list[dict[str, object]]:
    """Most are due on the first open day, and the rest on the next."""
    first = today if calendar.is_open(today) else calendar.next_open_day(today)
    days = (first, calendar.next_open_day(first))

    def seen_on(serial: int) -> date:
        """Each day has somebody, or the board would warn that its list is missing."""
        earliest, latest = calendar.seen_days_due_on(days[serial >= _DUE_TODAY])
        return min(earliest + timedelta(days=serial % ((latest - earliest).days + 1)), today)

    return [
        invented_row(serial, name, seen_on(serial)) | _REFUSED.get(serial, {})
        for serial, name in enumerate(_NAMES)
    ]


def receptionist(release: Release, calendar: Calendar, today: date) -> InTurn:
    """A menu, a queue, one Offer outside the Envelope and then one inside it."""
    day = calendar.next_open_day(max(release.earliest - timedelta(days=1), today))
    too_late = calendar.next_open_day(release.latest)
    at = "twenty past two" if release.time_of_day == "afternoon" else "ten past nine"
    how = {"in_person": ", face to face", "telephone": ", by telephone"}.get(release.mode, "")
    who = f", with {release.clinician}" if release.clinician else ""
    desk = [f"I can do {say_day(day)} at {at}{how}{who}.", "Lovely, that's booked."]
    return InTurn(
        [
            f"Welcome to {calendar.practice.name}. For prescriptions press 1. "
            "For appointments press 2.",
            "You are number 2 in the queue.",
            "<silence>",
            "Good morning, reception, how can I help?",
            "And what's the date of birth?",
            f"I've got {say_day(too_late)} at half past ten.",
            *(desk if day <= release.latest else ["I'm afraid we're fully booked."]),
        ]
    )
