"""Read a telephone menu: pair each key with its label, and choose the one for appointments."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from speech.patterns.matching import Match
from speech.tokens import Speech

_KEYS = frozenset("0123456789*#")  # each is a group, which lists the words for it
# Best first. After three, a label has said nothing of appointments, but leads to someone who books.
_WANTED = ("routine", "doctor", "appointments", "reception", "anything_else")
_LONGEST_LABEL, _LONGEST_CONDITION, _LONGEST_AFTER_AND = 25, 8, 7


@dataclass(frozen=True, slots=True)
class Menu:
    digit: str | None  # the key to press, if any is worth pressing
    has_options: bool  # some key leads somewhere other than a call-back or a message
    end: int  # words up to and including the last key


class MenuReader:
    """A key is the range of its words. So is "please hold", which has a label as a key does."""

    def __init__(self, speech: Speech, matches: list[Match]) -> None:
        self.speech, self.words = speech, speech.words
        self.found: dict[str, list[range]] = defaultdict(list)
        self.marks: dict[int, set[str]] = defaultdict(set)  # the groups that end at each word
        self.topics: dict[int, set[str]] = defaultdict(set)  # those of them that name a label
        for match in matches:
            self.found[match.group].append(match.word_range)
            self.marks[match.word_range[-1]].add(match.group)
            if match.section == "Menus":
                self.topics[match.word_range[-1]].add(match.group)
        self.holds = set(self.found["no_key"])

    def ends_in_a_label(self) -> bool:
        """Whether a key is yet to come, as after "For appointments,"."""
        last = range(max(self.speech.sentence_ends[:-1], default=0), len(self.words))
        spoken = any(self.found[group] for group in ("person", "question", "greeting"))
        short = len(last) <= _LONGEST_CONDITION
        return short and self._is_a_label(last) and not (spoken or "?" in self.speech.text)

    def read(self) -> Menu | None:
        if not (pressed := self._keys()):
            return None
        keys = sorted([*pressed, *self.holds], key=min)
        choices = [
            (None if key in self.holds else self._digit(key), label)
            for key, label in zip(keys, self._labels(keys), strict=True)
            if "not_a_queue" not in self._topics(label) | self._topics(self._words_after_and(key))
        ]
        ranked = [(rank, digit) for digit, label in choices if (rank := self._rank(label))]
        unnamed = [digit for digit, label in choices if label and not self._topics(label)]
        elsewhere = sum("elsewhere" in self._topics(label) for digit, label in choices if digit)
        # If every other key leads elsewhere, and holding is no option, the one left is the way in.
        one_left = unnamed[0] if unnamed and 0 < elsewhere == len(keys) - 1 else None
        best = min(ranked, key=lambda each: each[0])[1] if ranked else one_left
        return Menu(best, any(digit for digit, _ in choices), pressed[-1].stop)

    def _keys(self) -> list[range]:
        counts = {at for words in self.found["count"] for at in words}
        pressed = [
            key
            for key in self.found["pressed"]
            if not (self.words[key[-1] - 1] == "dial" and key[-1] in counts)
        ]
        taken = counts.union(*pressed)
        # "Four for results" is heard as "for for", which the tokeniser takes for a stutter.
        said = [self.speech.text[start:end].lower() for start, end in self.speech.spans]
        stutters = [
            words for words in self.found["opener"] if said[words[0]] in ("for for", "to to")
        ]
        about_topics = not self.found["person"] and any(self.found[each] for each in _WANTED[:4])
        # Digits with no "press" are keys only if they count up, among the topics of a menu.
        for group in ("digit", "set_off"):
            bare = [key for key in self.found[group] + stutters if key[-1] not in taken]
            keys = sorted({key[-1]: key for key in bare + pressed}.values(), key=min)
            digits = [digit for digit in map(self._digit, keys) if digit != "0"]
            if about_topics and len(digits) > 1 and all(a < b for a, b in pairwise(digits)):
                return keys
        return keys if pressed else []

    def _digit(self, key: range) -> str:
        return min(self.marks[key[-1]] & _KEYS)

    def _words_after_and(self, key: range) -> range:
        """The "and we will ring you" that may follow a key, whichever side its label is on."""
        follows = self.words[key.stop : key.stop + 1] == ("and",)
        return range(key.stop, key.stop + _LONGEST_AFTER_AND * follows)

    def _labels(self, keys: list[range]) -> list[range]:
        """Each key's words: "for results, press 1" or "press 1 for results"."""
        edges = [0, *(edge for key in keys for edge in (key.start, key.stop)), len(self.words)]
        gaps = [range(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
        first = next(n for n, key in enumerate(keys) if key not in self.holds)
        lead = self._without_preamble(gaps[first])
        ends_on_a_key = keys[-1] not in self.holds and not gaps[-1]
        labels_lead = bool(lead) and (ends_on_a_key or self._is_a_label(lead))
        # A recogniser's stops are a guess, and count for nothing against a label before every key.
        alternates = self._is_a_label(lead) and not gaps[-1] and all(gaps[first:-1])
        labels, before = [], gaps[0]
        for n, key in enumerate(keys):
            before, after = lead if n == first else before, gaps[n + 1]
            if alternates or self._follows_its_label(key, before, labels_lead, n == first):
                labels.append(self._last_sentence(before)[-_LONGEST_LABEL:])
                before = after
            else:
                shared = n + 1 < len(keys) and (keys[n + 1] in self.holds or not gaps[n + 2])
                stop = self._label_end(after, shared)
                labels.append(range(after.start, stop)[:_LONGEST_LABEL])
                before = range(stop, after.stop)
        return labels

    def _follows_its_label(self, key: range, before: range, leads: bool, is_first: bool) -> bool:
        """Punctuation decides where it can, and otherwise the habit of the whole menu."""
        if key in self.holds or self._all_are("join", before):
            return key in self.holds
        sentences, clauses = self.speech.sentence_ends, self.speech.clause_ends
        if _is_at(sentences, key.stop) or _is_at(sentences, key.start):
            return _is_at(sentences, key.stop) and (leads or not _is_at(sentences, key.start))
        if _is_at(clauses, key.stop):
            return leads or not _is_at(clauses, key.start)
        opens = _is_at(clauses, key.start) and "opener" in self.marks[key.stop]
        return leads and (is_first or not opens)

    def _last_sentence(self, gap: range) -> range:
        starts = [gap.start, *_between(self.speech.sentence_ends, gap)]
        links = len(starts) > 1 and self._all_are("link", range(starts[-1], gap.stop))
        return range(starts[-1 - links], gap.stop)  # "Booking? Then press 2."

    def _without_preamble(self, gap: range) -> range:
        """The words before the first key, less the welcome and the warnings."""
        starts = [at + 1 for at in gap[:-1] if self.marks[at] & {"recording", "warning"}]
        gap = range(max([self._last_sentence(gap).start, *starts]), gap.stop)
        openers = [at for at in gap if "opener" in self.marks[at]]
        late = [
            at for at in openers if self.words[at] == "for" and at > gap.start + _LONGEST_CONDITION
        ]
        return range(late[-1] if late else openers[0], gap.stop) if openers else gap

    def _label_end(self, gap: range, shared: bool) -> int:
        """Where a label that follows its key stops. If `shared`, the next key needs the rest."""
        if full_stops := _between(self.speech.sentence_ends, range(gap.start, gap.stop + 1)):
            return full_stops[0]
        turns = [at for at in gap[2:] if self.words[at] in ("for", "if", "otherwise")]
        return turns[-1] if shared and turns else gap.stop

    def _rank(self, label: range) -> tuple[int, bool] | None:
        """Lower is better. "Book or cancel" is two items, and one good item is enough."""
        joins = [at for at in label[1:] if "join" in self.marks[at]]
        cuts = sorted([*joins, *_between(self.speech.clause_ends, label)])
        items = [self._topics(range(*ends)) for ends in pairwise((label.start, *cuts, label.stop))]
        good = {group for item in items if "elsewhere" not in item for group in item}
        place = next((n for n, group in enumerate(_WANTED) if group in good), None)
        return None if place is None else (place, any("elsewhere" in item for item in items))

    def _is_a_label(self, words: range) -> bool:
        return bool(words and "opener" in self.marks[words[0]] and self._topics(words))

    def _all_are(self, group: str, words: range) -> bool:
        return all(group in self.marks[at] for at in words)

    def _topics(self, words: range) -> set[str]:
        return {group for at in words for group in self.topics[at]}


def _between(ends: tuple[int, ...], gap: range) -> tuple[int, ...]:
    return ends[bisect_left(ends, gap.start + 1) : bisect_left(ends, gap.stop)]


def _is_at(ends: tuple[int, ...], place: int) -> bool:
    return bool(_between(ends, range(place - 1, place + 1)))
