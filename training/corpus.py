"""The model-written, model-labelled lines that the second reader learns from."""

import random
import zlib
from dataclasses import dataclass
from pathlib import Path

from speech.second_reader.classifier import WORDS_AT_ONCE, bare_words

FOLDER = Path(__file__).with_name("corpus")
LABELS = ("red_flag", "clinical_question", "third_party", "self_harm")
UNEASE = "unease"
_LETTERS = {"R": "red_flag", "Q": "clinical_question", "T": "third_party", "U": UNEASE}
HELD_OUT_ONE_IN = 10
JOINED_SHARE = 0.3


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    labels: frozenset[str]
    topic: str

    @property
    def targets(self) -> list[float]:
        """Vague unease is neither alarming nor calm, and the reader should be unsure of it."""
        if UNEASE in self.labels:
            return [0.4, *[0.0] * (len(LABELS) - 1)]
        return [float(label in self.labels) for label in LABELS]

    @property
    def is_held_out(self) -> bool:
        """By its own words, so that adding lines moves none from one part to the other."""
        return zlib.crc32(" ".join(bare_words(self.text)).encode()) % HELD_OUT_ONE_IN == 0


def read_corpus() -> list[Example]:
    """Each line is `labels<TAB>topic<TAB>text`. The labels are R, Q, T and U, or N for none."""
    examples = {}
    for file in sorted(FOLDER.glob("*.tsv")):
        for line in file.read_text("utf-8").splitlines():
            letters, topic, text = line.split("\t")
            labels = {_LETTERS[letter] for letter in letters.removeprefix("N")}
            if "R" in letters and topic == "self_harm":
                labels.add("self_harm")
            examples[tuple(bare_words(text))] = Example(text, frozenset(labels), topic)
    return list(examples.values())


def one_pass(examples: list[Example], chance: random.Random) -> list[Example]:
    """Some are joined to an ordinary line, since people bury what matters in other talk."""
    ordinary = [each.text for each in examples if not each.labels]
    varied = []
    for each in examples:
        texts = [each.text, chance.choice(ordinary)]
        chance.shuffle(texts)
        joined = " ".join(texts)
        fits = len(joined.split()) <= WORDS_AT_ONCE and "third_party" not in each.labels
        joins = fits and chance.random() < JOINED_SHARE
        varied.append(Example(joined, each.labels, each.topic) if joins else each)
    return varied
