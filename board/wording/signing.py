"""What a clinician reads before signing off: the whole, or only what has changed."""

from dataclasses import dataclass

from board.wording.results import EFFECTS, Shown
from board.wording.spoken import FILES, SpokenLine, spoken_lines
from checkin.changed_results import changed_by_both, changed_by_the_list, own_examples
from checkin.dry_run import Said, decisions
from practice.models import Practice
from references import guide
from references.day_of_calls import Rate, accuracy
from references.editing import line_changes
from references.editing.editions import Edition
from references.editing.line_changes import DifferentLine
from references.editing.own_phrases import OwnPhrases, own_phrases
from references.editing.publishing import reader_version
from references.editing.versions import current_edition
from references.loader import RED_FLAGS, load
from references.models import SignOff
from references.red_flags import RedFlagList

_FINDINGS = {
    "red_flag": "A red flag",
    "set_aside": "A red flag that is denied, long past or someone else's",
    "doubt": "Words that may be alarming",
    "nothing": "Nothing",
}
_RATES = {
    "urgent.not_stopped": "Needed urgent help, and heard no Safety Line or nobody was alerted",
    "urgent.unnoticed": "Needed urgent help, and the call had neither a flag nor a Doubt",
    "well.stopped": "Needed nothing urgent, and the call was stopped",
    "well.alerted": "Needed nothing urgent, and the duty contact was alerted",
    "well.doubted": "Needed nothing urgent, and was asked if help was needed",
}


@dataclass(frozen=True)
class Topic:
    title: str
    purpose: str
    source: str
    sentences: list[Shown]


def topics(red_flags: RedFlagList) -> list[Topic]:
    """Every sentence goes through both readers now, so the page cannot disagree with a call."""
    own = own_examples(red_flags)
    theirs = guide.Topic("Your Practice added this. Its words always stop a call.", [])

    def topic(title: str, source: str, about: guide.Topic, more: list[str]) -> Topic:
        said = [Said(text, about.question) for text in (*about.sentences, *more)]
        tried = [Shown.of(red_flags, each) for each in said]
        return Topic(
            title, about.purpose, source, sorted(tried, key=lambda each: -each.result.effect)
        )

    ours, names = guide.red_flag_topics(), {group.name for group in red_flags.groups}
    found = [
        topic(
            group.title,
            group.source,
            ours.get(group.name, theirs),
            [text for name, text in own if name == group.name],
        )
        for group in red_flags.groups
    ]
    found += [topic(each.title, "", each, []) for each in guide.other_topics().values()]
    if others := [text for name, text in own if name not in names]:
        about = guide.Topic("Harmless phrases, and any other examples that it has added.", [])
        found.append(topic("Your Practice's other changes", "", about, others))
    return found


def decision_table() -> dict[str, list[str]]:
    return {_FINDINGS[name]: [EFFECTS[each] for each in row] for name, row in decisions().items()}


def measured() -> dict[str, Rate]:
    rates = accuracy()
    return {words: rates[name] for name, words in _RATES.items()}


@dataclass(frozen=True)
class Changes:
    since: SignOff | None  # or else since the version in use
    reader: str  # "new", "changed", or blank
    sentences: list[tuple[Shown, Shown]]
    lines: list[tuple[str, SpokenLine | None, SpokenLine]]  # with the call's title
    patterns: list[tuple[str, list[DifferentLine]]]
    phrases_added: list[OwnPhrases]
    phrases_taken: list[OwnPhrases]

    def __bool__(self) -> bool:
        return bool(self.reader or self.lines or self.patterns)


def changes_to(edition: Edition, practice: Practice, since: SignOff | None) -> Changes:
    texts, reader = current_edition(practice).texts, ""
    if since:
        texts = practice.snapshots.get(digest=since.digest).texts
        if reader_version() not in ("", since.reader_version):
            reader = "changed" if since.reader_version else "new"
    old, new = load(texts), load(edition.texts)
    patterns = line_changes.difference(texts[RED_FLAGS], edition.texts[RED_FLAGS])
    if since and reader:
        results = changed_by_both(old.red_flags, since.reader_verdicts, new.red_flags)
    else:
        results = changed_by_the_list(old.red_flags, new.red_flags) if patterns else []
    earlier = spoken_lines(old, practice, since.urgent_advice if since else None)
    was = {(line.file, line.name): line for call in earlier.values() for line in call}
    return Changes(
        since,
        reader,
        [
            (
                Shown(each.sentence, each.before, old.red_flags),
                Shown(each.sentence, each.after, new.red_flags),
            )
            for each in results
        ],
        [
            (title, before, line)
            for title, call in spoken_lines(new, practice).items()
            for line in call
            if (before := was.get((line.file, line.name))) is None or before.heard != line.heard
        ],
        [(FILES[RED_FLAGS], patterns)] if patterns else [],
        own_phrases(new.red_flags, not_in=old.red_flags),
        own_phrases(old.red_flags, not_in=new.red_flags),
    )
