"""Invented patients, and what they say."""

import random
from collections.abc import Iterable
from itertools import product

from rehearsal import surgery
from rehearsal.soak.population import SEEN_ON

THINGS = ["knee", "elbow", "thumb", "hip", "ankle", "shoulder", "toe", "wrist", "neck", "ear"]
STATES = ["stiff", "itchy", "clicking", "easier", "a nuisance", "no different", "slow to mend"]
TIMES = ["in the garden", "on the bus", "after tea", "at the shops", "in the cold", "at bingo"]
NAMES = [start + end for start, end in product(("Ad", "Ed", "Ol", "Ren", "Ver"), ("a", "ie", "yn"))]
# A whole Check-in, in order. No answer is a bare yes or no, which is a murmur if it comes early.
ANSWERS = {
    "greeting": ["Yes, speaking.", "Yes it is.", "That's me."],
    "good_time": ["Yes, it is.", "Carry on.", "Yes, that's fine."],
    "feeling": ["Better, thank you.", "About the same.", "Much the same really, thank you."],
    "medication_ok": ["Yes, thank you.", "Yes, fine, thank you."],
    "worry": ["No, nothing.", "Only that {remark}.", "Well, {remark}, and {remark}."],
    "wants_seen": ["Yes please.", "Yes, I would."],
    "when_easier": ["Mornings.", "Afternoons are easier for me."],
    "closing": ["No, that's all.", "Thank you, goodbye."],
}
RED_FLAG = "I have a pain in my chest"


def answers(chance: random.Random) -> list[str]:
    """One to each question."""
    return [_filled(chance.choice(each), chance) for each in ANSWERS.values()]


def red_flag(chance: random.Random) -> str:
    """Seldom the same twice, since the second reader remembers recent turns."""
    return _filled(RED_FLAG + ", and {remark}.", chance)


def _filled(text: str, chance: random.Random) -> str:
    while "{remark}" in text:
        words = (chance.choice(each) for each in (THINGS, STATES, TIMES))
        text = text.replace("{remark}", "my {} is {} {}".format(*words), 1)
    return text


def due_today(serials: Iterable[int]) -> list[dict[str, object]]:
    """Rows of a list. There are 6,000 numbers, and nobody shares one with a namesake."""
    return [
        {
            "patient_ref": surgery.nhs_number(serial),
            "first_name": NAMES[(serial + serial // 6000) % len(NAMES)],
            "surname": "Invented",
            "date_of_birth": "1941-06-02",
            "phone": f"+4411{3 + serial // 1000 % 6}4960{serial % 1000:03}",
            "seen_on": SEEN_ON,
            "attended": True,
            "medication_changed": True,
            "consent": True,
        }
        for serial in serials
    ]
