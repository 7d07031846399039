"""What a turn says about the call itself, as against the question."""

from enum import StrEnum

from speech.patterns.matching import Match


class Cue(StrEnum):
    PARDON = "pardon"
    SLOWER = "slower"
    WHO_IS_CALLING = "who_is_calling"
    WANTS_PERSON = "wants_person"
    OPT_OUT = "opt_out"
    VOICEMAIL = "voicemail"
    SCREENING = "screening"
    FETCHING = "fetching"
    WAIT = "wait"
    WRONG_NUMBER = "wrong_number"
    ON_HOLD = "on_hold"
    NOT_INTERESTED = "not_interested"
    HAS_MORE = "has_more"
    ECHO = "echo"  # of our own question, which no pattern finds


NOT_A_CUE, NOT_A_RECORDING = "not a cue", "not a recording"
CUE_GROUPS = frozenset(cue.value for cue in Cue)
MACHINES = frozenset({Cue.VOICEMAIL, Cue.SCREENING, Cue.ON_HOLD})
OTHER_PEOPLE = frozenset({Cue.FETCHING, Cue.WRONG_NUMBER})
# These have passed if an answer follows them: "Pardon? Oh, better."
PASSING = frozenset({Cue.PARDON, Cue.WAIT, Cue.ECHO})
# Each of these explains the words of some others: a machine's "please hold" is no wait.
_OUTRANKS = {
    Cue.ON_HOLD: set(Cue) - {Cue.ON_HOLD},
    Cue.SCREENING: set(Cue) - {Cue.SCREENING, Cue.ON_HOLD, Cue.OPT_OUT, Cue.WANTS_PERSON},
    Cue.VOICEMAIL: {
        Cue.WAIT,
        Cue.WHO_IS_CALLING,
        Cue.WANTS_PERSON,
        Cue.PARDON,
        Cue.SLOWER,
        Cue.FETCHING,
    },
    Cue.SLOWER: {Cue.PARDON, Cue.WAIT},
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
    if any(m.group == NOT_A_RECORDING for m in matches):
        cued = [(cue, words) for cue, words in cued if cue not in (Cue.VOICEMAIL, Cue.SCREENING)]
    outranked = {lesser for cue, _ in cued for lesser in _OUTRANKS.get(cue, ())}
    return [(cue, words) for cue, words in cued if cue not in outranked]
