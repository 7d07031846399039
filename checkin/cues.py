"""What a turn says about the call itself, as against the question."""

from enum import StrEnum

from checkin.answers import CUES
from checkin.questions import OPENING_CUES
from references.patterns import Match


class Cue(StrEnum):
    PARDON = "pardon"
    WHO_IS_CALLING = "who_is_calling"
    WANTS_PERSON = "wants_person"
    OPT_OUT = "opt_out"
    VOICEMAIL = "voicemail"
    SCREENING = "screening"
    FETCHING = "fetching"
    WAIT = "wait"
    WRONG_NUMBER = "wrong_number"


MACHINES = frozenset({Cue.VOICEMAIL, Cue.SCREENING})
OTHER_PEOPLE = frozenset({Cue.FETCHING, Cue.WRONG_NUMBER})
# These have passed if an answer follows them: "Pardon? Oh, better."
PASSING = frozenset({Cue.PARDON, Cue.WAIT})
# Each of these explains the words of some others: a machine's "please hold" is no wait.
_OUTRANKS = {
    Cue.SCREENING: {Cue.VOICEMAIL, Cue.WAIT, Cue.WHO_IS_CALLING, Cue.OPT_OUT, Cue.FETCHING},
    Cue.VOICEMAIL: {Cue.WAIT, Cue.WHO_IS_CALLING, Cue.WANTS_PERSON, Cue.PARDON},
    Cue.FETCHING: {Cue.WAIT},
}


def find_cues(matches: list[Match]) -> list[tuple[Cue, range]]:
    """Each cue, with the places of its words."""
    cued = [(Cue(m.group), m.word_range) for m in matches if m.section in (CUES, OPENING_CUES)]
    outranked = {lesser for cue, _ in cued for lesser in _OUTRANKS.get(cue, ())}
    return [(cue, words) for cue, words in cued if cue not in outranked]
