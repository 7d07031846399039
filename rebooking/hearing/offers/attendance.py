"""How she would be seen, by whom and where, as reception names them."""

from collections.abc import Iterator, Sequence

from rebooking.hearing.offers.clauses import clauses_of, names_after
from references.language import normalise
from review.envelope import Envelope
from speech.clauses import Clause

_MODES = ("in_person", "telephone", "other_mode")


def wanted_by(envelope: Envelope) -> dict[str, str]:
    """The parts that the Envelope narrows."""
    wanted = {"mode": envelope.mode, "clinician": "wanted" if envelope.clinician else "any"}
    return {part: value for part, value in wanted.items() if value != "any"}


def values_in(clause: Clause, part: str, envelope: Envelope) -> set[str]:
    """The modes that a clause names, or whether it names the "wanted" clinician or "another"."""
    if part == "mode":
        return {mode for mode in _MODES if clause.has(mode)}
    words, name = clause.speech.words, normalise(envelope.clinician).words
    values = {"wanted"} if words == name[-1:] else set()
    for named in _clinicians(clause):
        said = words[named.start : named.stop]
        if name and (name[-1] in said or name[-1:] == words[named.stop :][:1]):
            values.add("wanted")
        elif not set(said) <= {*name, "the", "a", "our"}:
            values.add("another")
    roles = (words[role.word_range[-1]] for role in clause.matches.get("role", ()))
    return values | {"another" for role in roles if role not in name}


def is_ruled_out(clause: Clause) -> bool:
    """As in "Dr Rao's away", but not "she's booked in with Dr Rao"."""
    return clause.has("negates") or (clause.has("withholds") and not clause.has("about_her"))


def named_in(turns: Sequence[str]) -> tuple[str, str, str]:
    """The mode, clinician and place, each from the last turn to name one. Two are neither."""
    named = ["", "", ""]
    for text in turns:
        clauses = [clause for clause in clauses_of(text) if not is_ruled_out(clause)]
        modes = {mode for clause in clauses for mode in _MODES if clause.has(mode)}
        people = {_words(clause, each) for clause in clauses for each in _clinicians(clause)}
        places = {match.words for clause in clauses for match in clause.matches.get("place", ())}
        for at, found in enumerate((modes, people, places)):
            fullest = max(found, key=len, default=named[at])
            named[at] = fullest if all(each in fullest for each in found) else ""
    return named[0].replace("other_mode", ""), named[1], named[2]


def _clinicians(clause: Clause) -> Iterator[range]:
    matches = clause.matches.get("clinician", ())
    for match, rest in zip(matches, names_after(clause, "clinician"), strict=True):
        yield range(match.word_range.start, rest.stop)
    yield from filter(None, names_after(clause, "with"))


def _words(clause: Clause, words: range) -> str:
    spans = clause.speech.spans
    return clause.speech.text[spans[words[0]][0] : spans[words[-1]][1]].removesuffix("'s")
