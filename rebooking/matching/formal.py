"""An Offer put as a booking to confirm: "you would like an appointment with ... on ..."."""

from calls.spoken.clauses import Clause
from calls.spoken.marks import phrases, vocabulary
from rebooking.matching.describing import strike_out
from rebooking.matching.names import LONG_NAME

_WORDS = vocabulary(
    """
    i we you your me us it they there here what if is am are be do does did will would can could
    shall should may might have has got let like want wish need prefer able try attempt good sure
    go see set get meet meeting made make making place fix fixing suggest tell give heard how work
    sound opinion visit visiting book booking schedule scheduled scheduling reschedule reserve
    reserving reservation confirm confirming confirmation verify check acknowledge detail details
    information correctly accurate everything all requested requesting trying setting looking
    seeing understand proceed accept approve agree upcoming named dentist dental therapist
    therapy dermatologist physician provider psychologist psychiatrist specialist office clinic
    """
)
_FORMAL = phrases(
    r"confirm\w*|appoin\w*t|book(?:ing)?|schedul\w+|reserv\w+|correct|^right$|details?",
    "you (?:want|wish|would like)|you like|(?:how|what) about",
)
_NAME = phrases("named|WHO")
_A_BOOKING = phrases(
    _NAME.pattern, r"appoin\w*t|reservation|you (?:want|wish|like|would like) (?:me )?to"
)
_MISSPELT = phrases(r"appoin\w*t")
# The name may be another patient's.
_SOMEBODY_ELSE = phrases(
    "(?<!with )(?<!at )named(?: [a-z]+)? (?:is|has|in|down)(?!(?: _){0,2} (?:free|available"
    "|availability|opening))",
    "(?:have|got) named",
)


def is_formal(turn: list[Clause]) -> bool:
    return any(clause.has(_FORMAL) for clause in turn)


def fills_in_a_booking(clause: Clause) -> bool:
    left = strike_out(clause.without(LONG_NAME).without(_MISSPELT).words)
    if clause.has(_SOMEBODY_ELSE) or not _WORDS.issuperset(left.split()):
        return False
    # "You can book an appointment tomorrow at eight" is when to ring, unless it says who with.
    needed = _NAME if "you can" in left or "you could" in left else _A_BOOKING
    return not (clause.days or clause.clocks) or clause.has(needed)
