"""A turn that asks us to accept or confirm a booking offers it, whatever names or slips it holds.

The burden of proof is then reversed: a clause about the booking offers its slot unless it speaks
against it.
"""

from collections.abc import Iterator

from rebooking.hearing.offers.describing import DESCRIBING
from speech.times.clauses import Clause
from speech.times.marks import phrases, vocabulary

_CONFIRMS = phrases(
    r"(?:re)?(?:con[fir]{2,4}m|verif|recap|clarif|summar|acknowledg|detail|info|approval|valid)\w*",
    "(?:repeat|read|run|go)(?: _){0,2} (?:back|over|through|by you)|to repeat|double check"
    "|(?:make|making|be) (?:sure|certain|clear)(?! she| he| DAY| TIME)|what i (?:heard|have)",
    "(?:this|that|everything|these|following|i)(?: _){0,3} (?:right|correct(?:ly)?|accurate"
    "|straight)|(?:check|review) (?:this|these|the following)",
    "^(?:please )?(?:approve|correct|say yes)",
)
_SUGGESTS = phrases(
    "(?:how|what) about|your opinion|what do you (?:think|say)|^(?:lets|let us) try|^but can",
    "^(?:(?:would|do) you (?:like|want|prefer|consider)|are you interested|shall (?:i|we) (?:try"
    "|look at))",
)
_PROPOSES = phrases(
    "(?:^|(?:you|i|we)(?: _){0,4} )(?:book|reserve|schedule)|booking|scheduling|reserving",
    r"you (?:want|wish|would like|like|need|(?:are |have )?(?:request|ask)\w+)",
    "(?:has|have)(?: got)?(?: _){0,2} (?:availability|opening|vacancy|available|free slot)",
    _SUGGESTS.pattern,
)
# A question of whether it would suit, in whatever words. One that asks which slot is meant, or
# whether it is free, is not.
_SEEKS_ASSENT = phrases(
    "^(?:(?:and|so|or|but|if so) )?(?:how )?(?:(?:is|are|does|would|will) (?:that|it|this|these"
    "|they|everything|all)|(?:do|would|will|are|can) you|(?:shall|should|may|can|did|have|do) i)"
    r"(?: (?!(?:s?he|one|free|available|real|what(?! you)|when|mean|hold|ring)\b)[a-z]+){1,7}$",
    "^(?:(?:and|so|or|but) )?(?:how )?(?:is|does|would|will)(?: _){1,9} (?:okay|alright|good|fine"
    "|acceptable|suitable|convenient|work|suit|sound|too|fit|right)",
    "^(?:(?:all|sounds?|that) )?(?:okay|alright|right|correct|good|interested"
    "|agreed|yes|continue|proceed)$",
    "^(?:want|take|book) it$",
    "^any interest|^is (?:that|this)(?: what)?$|^please (?:reply|answer|respond|say)",
    "^(?:if|assuming) (?:that|it) (?!is|was)[a-z]+ (?:her|him|his|you)",
)
_A_BOOKING = phrases(
    r"ap+oi\w+t|reservation|named|(?:with|see|seeing) WHO|availability|opening|vacancy"
)
_OF_BOOKING = phrases(
    _A_BOOKING.pattern,
    _SUGGESTS.pattern,
    r"book(?:ing)?|(?:re)?schedul\w+|reserv\w+|visit(?:ing)?|slot|(?:suggest|propos|offer)\w*"
    "|alternative|instead|for you|you (?:will|would|are|can|could)|^they (?:can|could|have|do)"
    "|(?:fit|get|see|take) you|(?:has|have) (?:time|room|space)|is free on|(?:date|time) is",
)
_IN_FULL = phrases(r"(?:ap+oi\w+t|reservation|visit|DAY|TIME)(?: _){0,6} (?:with WHO|named)")
_AGAINST = phrases(
    # It is past.
    "(?:was|were)(?! able)|had|did(?! i| you)|came|saw|missed|attended",
    "(?<!^you )said|says|last|ago|moved",
    # She has it already.
    "already|existing|current|original|previous|still(?! has| have)|remind(?:er|ing)?|due|booked",
    "(?<!if )(?<!is )s?he (?:is|has|sees|wants|will)|^(?:has|does) s?he",
    "(?:have|has|got) (?:her|him) (?:in|down|with|on|at|for)|^you have(?: got)? an?",
    "(?:her|his) (?:_ )?(?:appointment|review|slot|one|notes|records?)",
    # It is someone else's.
    "someone|everyone|else|lady|gentleman|man|woman|patients?|mrs?|miss|colleague|sold|mistake",
    "(?:have|got) named|(?<!with )(?<!at )named(?: is)?(?: [a-z]+)? in(?= DAY| TIME| on| at)",
    "named(?: [a-z]+)? (?:is (?:down|coming|seeing|having|with)|(?:has|have)(?: got)? the)",
    "confirm named has|named has(?: got)? an appointment(?! available| free| open| slot)",
    "belongs|conflict|clash",
    "named (?!has|is|does|offers|works|suits|sounds)[a-z]+s (?:DAY|TIME|on|at)",
    # It is the desk that has yet to confirm it.
    "(?:i|we) (?:will|(?:will |would )?(?:need|have)(?: to)?) (?:confirm|check|speak|ask|approval"
    "|have (?:_ )?information)(?! that| the| your| you)|(?:has|have) to approve|need to try",
    "(?:doctor|gp|WHO) will (?!see|be|MODE)[a-z]+",
    # It is when something opens or is done, or when to get in touch.
    "opens|reopens?|(?:we|they|surgery|practice|lines|doors)(?: _){0,2} open|hours|until|when",
    r"from (?:DAY|TIME)|ring\w*|call\w*|phone\w*|online|releas\w+|cancell?ing|collect|queue",
    "ready(?! to)|(?<!me )know|hospital|closed|back (?:on|at|DAY)",
    "(?:midwife|nurse|WHO) is (?:clinic|appointment)|there is a meeting",
    "you (?:can|could) book(?!(?: _){1,9} (?:with|named))|i will book it",
)
# A name takes no article, so an unknown word that has one is some other thing: "the boiler".
_A_THING = phrases(
    "(?:(?<!book )(?<!see )(?<!offer )(?<!fit )(?<!take )(?<!near )her|(?<=book )her(?= _ for)"
    "|his|(?<!with )(?<!at )(?<!see )(?<!visit )(?<!seeing )(?:the|an?|our|my|your))"
    " (?P<word>[a-z]+)"
)
_THE_SUBJECT = phrases("^(?:(?:and|but|so) )?(?:the|our|my) (?P<word>[a-z]+)")
_OF_A_SLOT = DESCRIBING | vocabulary(
    """
    visit booking reservation request requested confirmation details plan upcoming scheduled open
    named office provider dentist therapist dermatologist specialist physician
    psychologist psychiatrist schedule
    """
)
_A_NAME = phrases(
    "(?:(?:and|with|at|for|the|doctor|is) )*named(?: [a-z]+)?|m ?d|d ?d ?s|[a-z]+ [b-hj-z] [a-z]+"
)


def inviting(turn: list[Clause]) -> Iterator[bool]:
    """For each clause, whether it is part of a booking that we are asked to agree to."""
    confirming = any(clause.has(_CONFIRMS) for clause in turn)
    asking = confirming or any(
        clause.has(_PROPOSES) or clause.has(_IN_FULL) or clause.has(_SEEKS_ASSENT)
        for clause in turn
    )
    slot_named = False
    for clause in turn:
        asks = clause.has(_CONFIRMS) or clause.has(_PROPOSES) or clause.has(_SEEKS_ASSENT)
        if clause.days or clause.clocks:
            slot_named = True
            belongs = confirming or clause.has(_OF_BOOKING) or clause.has(_SEEKS_ASSENT)
        else:
            belongs = asks or clause.is_only(_A_NAME) or (confirming and not slot_named)
        yield asking and belongs and not speaks_against(clause)


def states_a_booking(clause: Clause) -> bool:
    """Whether a clause names the booking itself, and so does not hang on the words before it."""
    return clause.has(_A_BOOKING)


def speaks_against(clause: Clause) -> bool:
    """Whether a slot in these words would be past, hers already, another's or no slot at all."""
    if clause.has(_AGAINST):
        return True
    about_it = states_a_booking(clause) or (clause.has(_CONFIRMS) and not clause.clocks)
    things = _THE_SUBJECT if about_it else _A_THING
    return any(thing["word"] not in _OF_A_SLOT for thing in things.finditer(clause.words))
