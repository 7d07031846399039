"""The sentences on which a call would now act differently, for a clinician's later sign-off."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from checkin.dry_run import Result, Said, read_with, result_of, try_words
from checkin.replay import Comparison
from references import guide, second_reader
from references.day_of_calls import invented_calls
from references.loader import shipped
from references.red_flags import RedFlagList
from references.second_reader import SecondReader, Verdict, Verdicts

StoredVerdicts = Mapping[str, Mapping[str, str]]  # by sentence


@dataclass(frozen=True)
class ChangedResult:
    sentence: str
    before: Result
    after: Result


def changed_by_the_list(old: RedFlagList, new: RedFlagList) -> list[ChangedResult]:
    """With one second reader, any sentence can be tried."""
    comparison = Comparison(old, new)
    sentences = [*_guide(), *_examples(new), *_examples(old), *_invented()]
    return _changed(
        ChangedResult(said.text, try_words(old, said), try_words(new, said))
        for said in sentences
        if comparison.may_differ(said)
    )


def changed_by_both(
    old: RedFlagList, old_verdicts: StoredVerdicts, new: RedFlagList
) -> list[ChangedResult]:
    """The earlier reader is gone, so only its verdicts can be tried. With none, there was none.

    A Practice's own examples are tried too, since its own patterns stop a call with any reader.
    """
    reader = _EarlierReader(old_verdicts) if old_verdicts else None
    known = [said for said in _guide() if not reader or said.text in old_verdicts]
    return _changed(
        ChangedResult(said.text, result_of(read_with(old, reader, said)), try_words(new, said))
        for said in (*known, *(Said(text) for _, text in own_examples(new)))
    )


def own_examples(red_flags: RedFlagList) -> list[tuple[str, str]]:
    """Those that the Practice added, each with its group."""
    ours = {line.text for line in shipped().red_flags.outline.examples}
    return [(each.group, each.text) for each in red_flags.outline.examples if each.text not in ours]


class _EarlierReader(SecondReader):
    def __init__(self, verdicts: StoredVerdicts) -> None:
        self._verdicts = verdicts

    def read(self, text: str) -> Verdicts | None:
        if stored := self._verdicts.get(text):
            return Verdicts(**{kind: Verdict(each) for kind, each in stored.items()})
        today = second_reader.installed()
        return today.read(text) if today else None


def _changed(tried: Iterator[ChangedResult]) -> list[ChangedResult]:
    """What is now treated less seriously comes first."""
    differing = {
        each.sentence: each
        for each in tried
        if each.before.for_the_patient != each.after.for_the_patient
    }
    return sorted(differing.values(), key=lambda each: each.after.effect >= each.before.effect)


def _guide() -> list[Said]:
    return [Said(text, topic.question) for topic in guide.topics() for text in topic.sentences]


def _examples(red_flags: RedFlagList) -> list[Said]:
    outline = red_flags.outline
    return [Said(line.text) for line in (*outline.examples, *outline.counter_examples)]


def _invented() -> list[Said]:
    return [Said(text, question) for call in invented_calls() for question, text in call.turns]
