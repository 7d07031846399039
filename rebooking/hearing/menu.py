"""Read a telephone menu: pair each key with its label, and choose the one for appointments."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise, product

from speech.patterns.matching import Match
from speech.tokens import Speech

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_KEYS = {word: str(digit) for digit, word in enumerate(_DIGITS)} | {"star": "*", "hash": "#"}
_MISHEARD = {"won": "1", "to": "2", "too": "2", "free": "3", "tree": "3", "for": "4", "fore": "4"}
_MISHEARD |= {"tu": "2", "sicks": "6", "ate": "8", "nein": "9"}
_VERBS = frozenset(
    {"press", "pressing", "dial", "select", "choose", "push", "touch", "tap", "hit", "enter"}
) | {"option", "key"}
_PADDING = frozenset({"please", "option", "number", "key", "the", "now", "in"})
_OPENERS = frozenset({"for", "to", "if"})
_LINKS = frozenset({"then", "if", "so", "yes", "just", "you", "can", "simply"})
_JOINS = frozenset({"and", "or", "including"})
# A digit beside one of these is a time, a length of time or a place in the queue.
_BEFORE_A_COUNT = re.compile(
    "after|before|at|from|until|between|position|caller|of|under|over|by|within|past|to|have"
    "|than|about|around|half|the|a|got|that|this|new|another|which|any|every|make"
)
_AFTER_A_COUNT = re.compile(
    r"\d+|am|pm|a|p|oclock|working|days?|hours?|minutes?|weeks?|options|ten|twenty|thirty|fifteen"
)
# Best first. Below them a label has said nothing of appointments, but leads to someone who books.
_WANTED = ("routine", "doctor", "appointments", "reception", "anything_else")
_ABOUT_APPOINTMENTS = 3
_LONGEST_LABEL, _LONGEST_CONDITION, _LONGEST_SEQUEL = 25, 8, 7
_UNSPOKEN_OR = set(product(("book", "make"), ("change", "cancel", "check", "amend")))
# Ways out of a menu that need no key.
_NO_KEY = {
    *product(("please", "or", "otherwise"), ("hold", "wait")),
    *product(("stay", "remain"), ("on",)),
    *product(("keep", "continue"), ("holding", "waiting")),
    ("continue", "to"),
    ("hang", "up"),
    ("dial", "999"),
}
_URGENT = frozenset({"999", "111"})
_COURTESIES = frozenset({"welcome", "you", "thanks", "through"})  # "thank you for", "welcome to"

Places = dict[int, set[str]]  # the groups whose matches end at each word


@dataclass(frozen=True, slots=True)
class Menu:
    digit: str | None  # the key to press, if any is worth pressing
    has_options: bool  # some key leads somewhere other than a call-back or a message
    end: int  # words up to and including the last key


@dataclass(frozen=True, slots=True)
class _Key:
    digit: str | None  # None for "please hold", which has a label as a key does
    first: int
    end: int


def read_menu(speech: Speech, matches: list[Match]) -> Menu | None:
    keys = _keys(speech, about_topics=_lists_topics(matches))
    if not keys:
        return None
    last = keys[-1].end
    places: Places = {}
    for match in matches:
        if match.section == "Menus" or match.group == "recording":
            places.setdefault(match.word_range[-1], set()).add(match.group)
    keys = sorted(keys + _holds(speech.words), key=lambda key: key.first)
    best: tuple[tuple[int, ...], str | None] | None = None
    has_options = False
    unnamed: list[str | None] = []  # keys whose labels say nothing that is known
    elsewhere = 0
    for key, label in zip(keys, _labels(speech, keys, places), strict=True):
        if "not_a_queue" in _groups(places, label) | _groups(places, _sequel(speech, key)):
            continue
        has_options = has_options or key.digit is not None
        rank = _rank(speech, places, label)
        if rank and (best is None or rank < best[0]):
            best = (rank, key.digit)
        if label and not _groups(places, label):
            unnamed.append(key.digit)
        elsewhere += key.digit is not None and "elsewhere" in _groups(places, label)
    if best:
        return Menu(best[1], has_options, last)
    # If every other key leads elsewhere, and holding is no option, the one left is the way in.
    one_left = unnamed and 0 < elsewhere == len(keys) - 1
    return Menu(unnamed[0] if one_left else None, has_options, last)


def is_a_label(speech: Speech, matches: list[Match]) -> bool:
    """Whether the turn ends with a label whose key is yet to come: "For appointments,"."""
    start = max(speech.sentence_ends[:-1], default=0)
    groups = {match.group for match in matches}
    return (
        speech.words[start] in _OPENERS
        and len(speech.words) - start <= _LONGEST_CONDITION
        and groups.isdisjoint(("person", "question", "greeting"))
        and "?" not in speech.text
        and any(match.section == "Menus" and match.word_range.start >= start for match in matches)
    )


def _sequel(speech: Speech, key: _Key) -> range:
    """The "and we will ring you" that may follow a key, whichever side its label is on."""
    follows = speech.words[key.end : key.end + 1] == ("and",)
    return range(key.end, key.end + _LONGEST_SEQUEL * follows)


def _lists_topics(matches: list[Match]) -> bool:
    groups = {match.group for match in matches}
    return "person" not in groups and not groups.isdisjoint(_WANTED[: _ABOUT_APPOINTMENTS + 1])


def _keys(speech: Speech, *, about_topics: bool) -> list[_Key]:
    words = (*speech.words, "", "")
    pauses = {0, *speech.clause_ends}
    pressed: list[_Key] = []
    bare: list[_Key] = []
    buried: list[_Key] = []
    for at, word in enumerate(speech.words):
        first = at
        while first and at - first < 3 and words[first - 1] in _VERBS | _PADDING:
            first -= 1
        after = words[at + 1]
        counted = at + 1 not in pauses and (after in _KEYS or _AFTER_A_COUNT.fullmatch(after))
        on_keypad = words[at + 1 : at + 4] == ("on", "your", "keypad")
        if on_keypad or not _VERBS.isdisjoint(words[first:at]):
            digit = _KEYS.get(word) or (_MISHEARD.get(word) if words[at - 1] == "press" else None)
            forbidden = "not" in words[max(0, first - 2) : first] and first not in pauses
            if digit and not forbidden and not (counted and words[at - 1] == "dial"):
                pressed.append(_Key(digit, first, at + 1))
        elif word in _OPENERS and " " in speech.text[slice(*speech.spans[at])]:
            # "Four for results", heard as "for for", which the normaliser takes for a stutter.
            bare += [_Key(_MISHEARD[word], at, at + 1)] if word in _MISHEARD else []
        elif word in _KEYS and not counted:
            before = "" if at in pauses else words[at - 1]
            in_the_queue = words[max(0, at - 2) : at] == ("you", "are")
            if not (_BEFORE_A_COUNT.fullmatch(before) or before in _KEYS or in_the_queue):
                set_off = after in _OPENERS | _JOINS or at + 1 in pauses
                numbered = before == "number"  # as likely to be a place in the queue
                key = _Key(_KEYS[word], at - numbered, at + 1)
                (bare if set_off and not numbered else buried).append(key)
    keys = sorted(pressed + bare, key=lambda key: key.first)
    every = sorted(keys + buried, key=lambda key: key.first)
    # Digits with no "press" are keys only if they count up, among the topics of a menu.
    if about_topics and _counts_up(every):
        return every
    return keys if pressed or (about_topics and _counts_up(keys)) else []


def _counts_up(keys: list[_Key]) -> bool:
    digits = [key.digit or "" for key in keys if key.digit != "0"]
    return len(digits) > 1 and all(one < other for one, other in pairwise(digits))


def _holds(words: tuple[str, ...]) -> list[_Key]:
    return [_Key(None, at, at + 2) for at, pair in enumerate(pairwise(words)) if pair in _NO_KEY]


def _labels(speech: Speech, keys: list[_Key], places: Places) -> list[range]:
    """Each key's words: "for results, press 1" or "press 1 for results"."""
    edges = [0, *(edge for key in keys for edge in (key.first, key.end)), len(speech.words)]
    gaps = [range(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    first = next(n for n, key in enumerate(keys) if key.digit)
    lead = _without_preamble(speech, gaps[first], places)
    ends_on_a_key = keys[-1].digit is not None and not gaps[-1]
    opens_with_label = bool(lead and speech.words[lead[0]] in _OPENERS and _groups(places, lead))
    labels_lead = bool(lead) and (ends_on_a_key or opens_with_label)
    # A recogniser's stops are a guess. With a label before every key and none left over, they
    # count for nothing.
    alternates = opens_with_label and not gaps[-1] and all(gaps[first:-1])
    labels, before = [], gaps[0]
    for n, key in enumerate(keys):
        before, after = lead if n == first else before, gaps[n + 1]
        if alternates or _follows_its_label(speech, key, before, labels_lead, is_first=n == first):
            start = max(_between(speech.sentence_ends, before), default=before.start)
            if _LINKS.issuperset(speech.words[start : before.stop]):  # "Booking? Then press 2."
                start = max(
                    _between(speech.sentence_ends, range(before.start, start)), default=before.start
                )
            labels.append(range(start, before.stop)[-_LONGEST_LABEL:])
            before = after
        else:
            shared = n + 1 < len(keys) and (keys[n + 1].digit is None or not gaps[n + 2])
            stop = _label_end(speech, after, shared)
            labels.append(range(after.start, stop)[:_LONGEST_LABEL])
            before = range(stop, after.stop)
    return labels


def _follows_its_label(
    speech: Speech, key: _Key, before: range, labels_lead: bool, *, is_first: bool
) -> bool:
    """Punctuation decides where it can, and otherwise the habit of the whole menu."""
    if key.digit is None:
        return True
    if _JOINS.issuperset(speech.words[before.start : before.stop]):
        return False
    begins_sentence = _is_at(speech.sentence_ends, key.first)
    if _is_at(speech.sentence_ends, key.end):
        return labels_lead or not begins_sentence
    if begins_sentence:
        return False
    begins_clause = _is_at(speech.clause_ends, key.first)
    if _is_at(speech.clause_ends, key.end):
        return labels_lead or not begins_clause
    return labels_lead and (is_first or not begins_clause or speech.words[key.end] not in _OPENERS)


def _without_preamble(speech: Speech, gap: range, places: Places) -> range:
    """The words before the first key, less the welcome and the warnings."""
    words = speech.words
    starts = [
        at + 1 for at in gap[:-1] if "recording" in places.get(at, ()) or words[at] in _URGENT
    ]
    full_stops = _between(speech.sentence_ends, gap)
    if full_stops and _LINKS.issuperset(words[full_stops[-1] : gap.stop]):
        full_stops = full_stops[:-1]
    gap = range(max([gap.start, *starts, *full_stops]), gap.stop)
    openers = [at for at in gap if words[at] in _OPENERS and words[at - 1] not in _COURTESIES]
    late = [at for at in openers if words[at] == "for" and at - gap.start > _LONGEST_CONDITION]
    return range(late[-1] if late else openers[0], gap.stop) if openers else gap


def _between(ends: tuple[int, ...], gap: range) -> tuple[int, ...]:
    return ends[bisect_left(ends, gap.start + 1) : bisect_left(ends, gap.stop)]


def _is_at(ends: tuple[int, ...], place: int) -> bool:
    return bool(_between(ends, range(place - 1, place + 1)))


def _label_end(speech: Speech, gap: range, shared: bool) -> int:
    """Where a label that follows its key stops. If `shared`, the next key needs the rest."""
    if full_stops := _between(speech.sentence_ends, range(gap.start, gap.stop + 1)):
        return full_stops[0]
    turns = [at for at in gap[2:] if speech.words[at] in ("for", "if", "otherwise")]
    return turns[-1] if shared and turns else gap.stop


def _groups(places: Places, words: range) -> set[str]:
    return {group for at in words for group in places.get(at, ())} - {"recording"}


def _rank(speech: Speech, places: Places, label: range) -> tuple[int, ...] | None:
    """Lower is better. "Book or cancel" is two items, and one good item is enough."""
    words = speech.words
    joins = [
        at for at in label[1:] if words[at] in _JOINS or words[at - 1 : at + 1] in _UNSPOKEN_OR
    ]
    cuts = sorted([*joins, *_between(speech.clause_ends, label)])
    items = [_groups(places, range(*ends)) for ends in pairwise((label.start, *cuts, label.stop))]
    good = {group for item in items if "elsewhere" not in item for group in item}
    place = next((n for n, group in enumerate(_WANTED) if group in good), None)
    if place is None:
        return None
    mixed = any("elsewhere" in item for item in items)
    return (place >= _ABOUT_APPOINTMENTS, place, mixed)
