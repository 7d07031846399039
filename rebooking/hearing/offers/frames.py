"""Whether a clause offers a slot: it has a known frame, or we are asked to agree to it.

The words that describe a slot, and those that mean nothing, are struck out. What is left is the
clause's skeleton: "I could just do a ten o'clock with the nurse" leaves "i could do". It must
begin with a frame that offers, and hold no other person or thing. For a turn that asks for our
agreement, see `assent`.
"""

from collections.abc import Iterator
from enum import Enum, auto

from rebooking.hearing.offers.assent import inviting, states_a_booking
from rebooking.hearing.offers.describing import AVAILABLE, strike_out
from speech.times.clauses import Clause
from speech.times.marks import phrases


class Frame(Enum):
    OFFER = auto()  # "I can do ...", "... is free", "would that suit?"
    BARE = auto()  # "Tuesday at ten", "it's at ten": about whatever was being spoken of
    CHAT = auto()  # "let me see"
    UNKNOWN = auto()


_CAN = "(?:can|could|will|would|shall|should|may|might)"
_ABLE = "(?: be)?(?: (?:able|going|good|willing|managed|manage|try|like|want|prefer|have(?= _)))*"
_BE = (
    f"(?:is|are|{_CAN} (?:have )?be|(?:is going|has) be|(?:seems?|appears?|happens)(?: be)?|looks?)"
)
_WE = "(?:i|we)"
_HER = "(?:her|you)"
_SHE = "(?:she|you)"
# What the desk does with a slot, what it does with her, and what she does with a slot.
_GIVE = (
    "(?:do|offer|offering|give|manage|make|book|suggest|propose|recommend|say|arrange|fit|use"
    "|pencil|squeeze|stretch|go|take|hold|reserve|grab|nab|secure|provide|wangle|swing|rustle"
    "|muster|replace|confirm|promise|create|carve|earmark|lock|bag|aim|showing|suggesting|plump)"
)
_PLACE = (
    "(?:offer|give|gave|book|find|get|fit|squeeze|slip|sneak|tuck|pencil|pop|put|stick|add|see"
    "|sort|take|accommodate|tempt|interest|do|make|bring|try|save|schedule|shoehorn|wedge|set"
    "|expect|promise|bag|tag)"
)
_TAKE = (
    "(?:do|make|manage|come|get|take|have|attend|try|like|want|fancy|prefer|say|grab|go|mind|care"
    "|see|consider|cope|feel|think|accept|settle|bring|use|stretch|pop|be|good|face|object"
    "|squeeze|fit|came|comes)"
)
_SUIT = "(?:suits?|works?|do|does|helps?|sounds?|grabs?|fits?|interests?|appeals?|strikes?|be)"
_OFFERS = (
    # What the desk has, or can do
    f"(?:{_WE}|they) (?:do |seem |happen |might |may )*(?:have|has|got|found|spotted)"
    "|i (?:see|spy)$",
    f"(?:there|here) (?:{_BE}|has)|here we (?:go|are)|(?:does )?(?:has|have)(?: got)?$|got$|found",
    f"(?:(?:{_WE}|they) (?:{_CAN}|am|are|have(?= managed))|{_CAN} {_WE}|let (?:us|me|i))"
    f"{_ABLE} (?:{_GIVE}|{_PLACE} {_HER}|let {_HER} have)",
    f"(?:{_WE} (?:can|could|might|may)|(?:shall|should|can|could) {_WE}|let us){_ABLE}"
    " (?:see|get|find|try|come|put|pop|have her(?: seen)?|proceed)",
    f"{_WE} (?:suggest|recommend|make|am seeing(?= is)|will pop)",
    f"we say|(?:what )?if {_WE} (?:say|said|{_PLACE} {_HER})",
    f"{_CAN}{_ABLE} (?:{_PLACE} {_HER}|come)|is (?:able|good) {_PLACE} {_HER}"
    f"|(?:can|could) {_GIVE}",
    f"(?!see|find|do|get|try){_PLACE} her|(?:send|run) her|have her come|you will get"
    f"|(?:{_CAN} you )?(?:tell|ask) her come",
    "(?:we|you) (?:are|would be) (?:looking|talking)|(?:looking|say|try|come|^put)$",
    "(?:take|go|make|tell her|fancy|want|has (?:appeared|come)|let us make)$|want me"
    "|would (?:mean|need be)",
    "(?:takes|brings|gives|puts)(?: us| me|$)|what (?:does she say|is she doing)|how are we",
    "suggesting|showing|offering|giving|offer is",
    "how is (?:she comes|booking her|popping|seeing)|we are booking$",
    # What she may have
    f"(?:tell her )?{_SHE} (?:can|could|may|might){_ABLE} {_TAKE}",
    f"(?:{_CAN} {_SHE}|(?:can|could) someone){_ABLE} {_TAKE}",
    f"(?:how |what )?(?:would {_SHE}|do you|does she(?! have)) {_TAKE}",
    "she (?:will|would) (?:be (?:seen|seeing)|see|(?:need |have )?(?:attend|come))|she would be$",
    "(?:is she|are you|she is) (?:good|able|welcome)|hers|yours|has her name|say word",
    # Whether it would suit
    f"(?:how )?(?:{_CAN}|does|do)(?: it)? {_SUIT}|(?:suits?|works?|helps?|sounds?|do {_HER})",
    f"(?:looking )?good|how (?:is|(?:are|would) {_SHE})",
    f"(?:if|unless|hope|i hope) (?:it )?(?:{_BE} (?:good|problem)|(?:{_CAN} )?(?!be){_SUIT}|good)",
    f"if {_SHE} (?:{_CAN}|(?:is|are) (?:good|able)|wants?|likes?|fancies|fancy|prefers?)",
)
_OFFER = phrases(f"(?:(?:it|what|all|{_BE}) ){{0,4}}(?:{'|'.join(_OFFERS)})")
# After its frame an Offer may run on in these words, none of which brings in anything new.
_RUNS_ON = phrases(
    f"(?:(?:{_CAN}|{_GIVE}|{_PLACE}|{_TAKE}|{_SUIT}|i|we|she|her|you|me|us|it|is|are|has|been"
    "|got|made|look|left|going|coming|what|all|how|if|able|seen|booked|fitted|done|fixed|placed"
    "|found"
    "|spotted|managed|out"
    "|seeing|wants|likes|let|tempted|gets|away|home|fancies)(?: |$)){0,8}"
)
# These tell of an appointment that she has, or of a search for one.
_STATES = phrases(
    "(?<!can )(?<!could )(?:have|has|got) (?:her|you)(?! name| come)|find out|look(?! her)",
    "(?<!if )(?<!is )she (?:is(?! good| able| welcome)|has|came)",
)
_BARE = phrases(
    f"(?:it {_BE}(?: it {_BE})?|would be|(?:is|does|will|would) it|is all|is what(?: is)?|there)?"
)
_IS = phrases("i am seeing", f"(?:it is |it |what is |what |all )?{_BE}(?: it {_BE})?")
_CHAT = phrases(
    "(?:let (?:me|i|us) |i will |i am |we will )?(?:see|look|looking|check|checking|think|scroll"
    "|scrolling|(?:have|having|take) look|(?:pull|bring|get) (?:diary|screen|list))"
    "(?: what (?:i|we) (?:have got|have|can do)| what there is)?",
    "hang|hold|wait|is she|where are we|what have (?:i|we) got|are you|have you got pen"
    "|(?:give me )?(?:while )?(?:loads|loading)|honest|be honest|you are|i hope",
    "(?:computer|system|screen|page) (?:is|has)(?: being)? (?:slow|frozen|thinking|loading"
    "|playing)",
    f"{_CAN} (?:{_WE}|{_SHE})|are we|we are|nearly|your patience|i do|it is taking ages|last try"
    "|your call|if you say",
    "i have (?:found|got) her (?:record|notes|details)",
    "luck would have|(?:i will )?tell you what|let (?:me|i) know|there (?:you|we) go",
    "(?:you|i) (?:know|see)|what do you (?:think|say|reckon)|there (?:you|we) are",
)
# The desk is asking itself, recalling what she has, or telling her when to try for a slot.
_NOT_YET = phrases(
    "^(?:if|is)(?! she| he| you)(?: _){1,9} (?:free|available)(?! for)",
    "^(?:do|have) (?:i|we)(?! (?:have|got) (?:that|it|this|everything|your|all|the details))",
    "will (?:(?:do|take|give|get|use|make) it|go(?! for| with))(?: _){0,4} (?:DAY|TIME)",
    "will confirm with",
    "^is there(?! any)|(?:she|he) still|see (?:her|him) down|(?:DAY|TIME) down for",
    "^(?:and )?(?:you|she|he) (?:can|could) (?:try|book)(?: again)?(?: on| at| from)? (?:DAY|TIME)",
)
_SHE_HAS_A_SLOT = phrases("(?:she|he) has (?:got )?(?:an? |one |on |the )*(?:DAY|TIME)")
_A_CLINICIAN = phrases("WHO|doctor|gp|dr")
# A question of whether the slot would suit, in whatever words.
_WOULD_IT_SUIT = phrases(
    "^(?:(?:and|so|or|but) )?(?:how )?would (?:the |an? )?(?:DAY|TIME)(?: (?:at|on|the|DAY|TIME))*"
    "(?: (?:be )?(?:an? |too )?[a-z]+(?: (?:for |to )?(?:her|him)(?: out)?)?)(?<! be)(?<! when)$",
    "^(?:if|assuming) (?:(?:she|he|(?:her|his) [a-z]+) can|that is (?:with)?in your"
    "|that is the sort)",
)


def frames_of(turn: list[Clause]) -> Iterator[Frame]:
    after_a_clinician = False  # "she has" is then the clinician, and not the patient
    for clause, invited in zip(turn, inviting(turn), strict=True):
        skeleton = strike_out(clause.words)
        if after_a_clinician and clause.has(_SHE_HAS_A_SLOT):
            skeleton = skeleton.removeprefix("she ")
        yield _frame(clause, skeleton, invited=invited)
        after_a_clinician |= clause.has(_A_CLINICIAN)


def _frame(clause: Clause, skeleton: str, *, invited: bool) -> Frame:
    available = clause.has(AVAILABLE)
    if clause.has(_NOT_YET):
        return Frame.UNKNOWN
    if _BARE.fullmatch(skeleton):
        return Frame.OFFER if available or (invited and states_a_booking(clause)) else Frame.BARE
    if not (clause.days or clause.clocks) and _CHAT.fullmatch(skeleton):
        return Frame.CHAT
    offers = (
        _offers(skeleton)
        or (available and _IS.fullmatch(skeleton))
        or clause.has(_WOULD_IT_SUIT)
        or invited
    )
    return Frame.OFFER if offers else Frame.UNKNOWN


def _offers(skeleton: str) -> bool:
    frame = _OFFER.match(skeleton)
    return bool(
        frame
        and _RUNS_ON.fullmatch(skeleton[frame.end() :].strip())
        and not _STATES.search(skeleton)
    )
