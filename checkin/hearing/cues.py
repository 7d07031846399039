"""What a turn says about the call itself, as against the question."""

from enum import StrEnum

from speech.patterns.matching import Match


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


NOT_A_CUE = "not a cue"
CUE_GROUPS = frozenset(cue.value for cue in Cue)
MACHINES = frozenset({Cue.VOICEMAIL, Cue.SCREENING})
OTHER_PEOPLE = frozenset({Cue.FETCHING, Cue.WRONG_NUMBER})
# These have passed if an answer follows them: "Pardon? Oh, better."
PASSING = frozenset({Cue.PARDON, Cue.WAIT})
# Each of these explains the words of some others: a machine's "please hold" is no wait.
_OUTRANKS = {
    Cue.SCREENING: set(Cue) - {Cue.SCREENING, Cue.OPT_OUT, Cue.WANTS_PERSON},
    Cue.VOICEMAIL: {Cue.WAIT, Cue.WHO_IS_CALLING, Cue.WANTS_PERSON, Cue.PARDON, Cue.FETCHING},
    Cue.FETCHING: {Cue.WAIT},
    Cue.WRONG_NUMBER: {Cue.WHO_IS_CALLING, Cue.FETCHING},
}


def find_cues(matches: list[Match]) -> list[tuple[Cue, range]]:
    """Each cue, with the places of its words."""
    hidden = {at for m in matches if m.group == NOT_A_CUE for at in m.word_range}
    cued = [
        (Cue(m.group), m.word_range)
        for m in matches
        if m.group in CUE_GROUPS and hidden.isdisjoint(m.word_range)
    ]
    outranked = {lesser for cue, _ in cued for lesser in _OUTRANKS.get(cue, ())}
    return [(cue, words) for cue, words in cued if cue not in outranked]
