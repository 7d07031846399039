"""What a turn says about the call itself, as against the question."""

from enum import StrEnum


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


# Whoever says "yes" or "this is Edith" beside one of these is not her.
NOT_HER = frozenset({Cue.VOICEMAIL, Cue.SCREENING, Cue.FETCHING, Cue.WRONG_NUMBER})
# These have passed if an answer follows them: "Pardon? Oh, better."
PASSING = frozenset({Cue.PARDON, Cue.WAIT})
# The first of each pair explains the words of the others: a machine's "please hold" is no wait.
OUTRANKS = {
    Cue.SCREENING: {Cue.VOICEMAIL, Cue.WAIT, Cue.WHO_IS_CALLING, Cue.OPT_OUT, Cue.FETCHING},
    Cue.VOICEMAIL: {Cue.WAIT, Cue.WHO_IS_CALLING, Cue.WANTS_PERSON, Cue.PARDON},
    Cue.FETCHING: {Cue.WAIT},
}
