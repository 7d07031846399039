from datetime import time

import pytest

from references.language import english, normalise
from speech.clauses import ClauseReader
from speech.patterns.outline import read_outline

READER = ClauseReader(
    read_outline(
        """
## Idioms
### fine
- no problem
### … oclock
- FROM-1-TO-12 when after START when followed by END
### {usual}
- the usual time

## Clauses
### starts
- sorry

## Kinds
### refusing
- NEGATION
### only a time
- START [at] TIME END
### plain
- at, fine
"""
    ),
    english(),
)


def clauses(said, **values):
    return READER.read(normalise(said), **values)


@pytest.mark.parametrize(
    ("said", "split"),
    [
        ("", []),
        ("Yes, at two. Thanks", "yes | at two | thanks"),
        ("i am out but if you can ring at two", "i am out | but if you can ring at two"),
        ("at two sorry at three", "at two | sorry at three"),
        ("quarter to, um, three", "quarter to three"),
        ("With Dr. M. Lopez at 2 p.m. on Friday", "with dr m lopez at two pm on friday"),
    ],
)
def test_a_turn_is_split_with_or_without_punctuation(said, split):
    found = [" ".join(clause.speech.words) for clause in clauses(said)]
    assert found == ((split and split.split(" | ")) or [])


def test_each_clause_is_matched_alone_and_keeps_its_times():
    first, second = clauses("I can't do Friday. At half past two")
    assert (first.has("refusing"), second.has("refusing")) == (True, False)
    assert second.is_only("only a time")
    assert (first.is_made_of("plain"), second.is_made_of("plain")) == (False, True)
    assert [day.weekday for day in first.days] == [4]
    assert (first.clocks, time(14, 30) in second.clocks[0].readings) == ([], True)
    assert (second.sentence, second.words) == (1, range(5, 9))


def test_idioms_are_read_as_their_plain_meaning():
    assert not clauses("No problem")[0].has("refusing")
    assert time(13) in clauses("One.")[0].clocks[0].readings
    assert time(10) in clauses("the usual time", usual="ten am")[0].clocks[0].readings
    assert clauses("the usual time")[0].speech.words == ("the", "usual", "time")
