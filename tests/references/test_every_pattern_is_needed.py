"""A pattern stays in the list only while some example needs it."""

from collections import defaultdict
from dataclasses import replace

from references.context_rules import CONTEXT_RULES
from references.language import english, normalise
from references.loader import shipped
from speech.patterns.matching import EXAMPLE_NAME, HARMLESS
from training.corpus import read_corpus

# The label that a line of the corpus must have to count. The other sections take any line.
LABELS = {
    "Red flags": "red_flag",
    "Doubts": "red_flag",
    "Clinical questions": "clinical_question",
    "Third parties": "third_party",
}


def test_each_pattern_is_the_only_one_of_its_group_to_match_some_example():
    outline = shipped().red_flags.outline
    # A harmless phrase gives no matches of its own, so it is tried as a context rule is.
    lines = [
        replace(line, section=CONTEXT_RULES) if line.section == HARMLESS else line
        for line in outline.patterns
    ]
    patterns = english().compile(replace(outline, patterns=lines), masked=())
    examples = [(each.text, each.labels) for each in read_corpus()]
    examples += [(line.text, {LABELS.get(line.section)}) for line in outline.examples]
    needed = set()
    for text, labels in examples:
        found = defaultdict(set)
        speech = normalise(text, EXAMPLE_NAME)
        for matches in (shipped().red_flags.patterns.find(speech), patterns.find(speech)):
            found.clear()
            for match in matches:
                if match.section not in LABELS or LABELS[match.section] in labels:
                    found[match.section, match.group].add(match.line_number)
            needed.update(*(numbers for numbers in found.values() if len(numbers) == 1))
    assert [line.text for line in lines if line.line_number not in needed] == []
