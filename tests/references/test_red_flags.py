import pytest

from references.language import normalise
from references.loader import shipped
from references.red_flags import Alarms, RedFlagList
from speech.errors import AuthoringError

GROUPS = (
    "chest breathing stroke numbness allergy sepsis confusion collapse fall bleeding wound clot "
    "pain sight fluids overdose self_harm safeguarding weight help"
)
SMALL = "## Red flags\n### fall: Falls\nSource: a page\n\n- fell\n"


def read(said):
    return shipped().red_flags.read(normalise(said, "Edith"))


def across(before, after):
    alarms = shipped().red_flags.read_across(normalise(before), normalise(after))
    return alarms.red_flags if alarms else ()


def test_every_example_in_the_list_holds():
    assert shipped().red_flags.failing_examples() == []


def test_all_groups_have_a_source_and_examples():
    flags = shipped().red_flags
    assert [group.name for group in flags.groups] == GROUPS.split()
    assert all("." in group.source for group in flags.groups)
    assert {line.group for line in flags.outline.examples} >= set(GROUPS.split())


def test_hints_start_with_one_from_each_group_and_fit_the_recogniser():
    hints = shipped().red_flags.hints
    assert hints[:3] == ("chest pain", "short of breath", "stroke")
    assert len(set(hints)) == len(hints) <= 400
    assert max(map(len, hints)) <= 100


@pytest.mark.parametrize(
    ("said", "group"),
    [
        ("The chest pain has gone.", "chest"),
        ("No, no chest pain at all.", "chest"),
        ("Ring me at two, I can hardly breathe at the moment.", "breathing"),
        ("The blood test was fine but there's blood in my water.", "bleeding"),
        ("I'm gasping for my breath.", "breathing"),
        ("I can't talk now, my words are all jumbled.", "stroke"),
        ("The shelf fell and I fell with it.", "fall"),
        ("I took too many of my blood pressure tablets.", "overdose"),
        ("My arm's gone dead on one side.", "stroke"),
    ],
)
def test_neither_denial_nor_harmless_words_nearby_hide_a_red_flag(said, group):
    assert group in {match.group for match in read(said).red_flags}


@pytest.mark.parametrize(
    "said",
    [
        "Hello, yes, this is Edith.",
        "Sorry, we can't come to the phone. If it's urgent, leave a message after the tone.",
        "I can't talk at the moment, ring me back at two.",
        "Not today, I've got the nurse coming.",
        "My knee is still very stiff on the stairs.",
        "My shoulder is no easier and I can't reach the cupboards.",
        "I can't get to the chemist on my own.",
        "I'm still waiting to hear about my blood test.",
        "Could I have a morning appointment?",
        "My husband died last year.",
        "",
    ],
)
def test_ordinary_speech_raises_nothing(said):
    assert read(said) == Alarms()


def test_a_doubt_is_only_what_no_red_flag_accounts_for():
    vague = read("Something's not right, I can't put my finger on it.")
    assert vague.doubts
    assert not vague.red_flags
    assert not read("Chest pain.").doubts


@pytest.mark.parametrize(
    "said", ["I'm afraid Edith passed away on Tuesday.", "She's dead.", "Mum died on Sunday."]
)
def test_news_of_her_death_is_not_a_red_flag_or_a_doubt(said):
    alarms = read(said)
    assert alarms.deaths
    assert not alarms.red_flags + alarms.doubts


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("Better, only I passed.", "Out, on Tuesday.", "passed. Out"),
        ("Better, only I had a", "fit on Tuesday", "had a fit"),
    ],
)
def test_a_red_flag_split_by_a_pause_is_found_and_placed(before, after, words):
    match = across(before, after)[0]
    assert match.words == f"{before} {after}"[match.start : match.end] == words


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The drops have cleared my eyes.", "The telly has been so dark lately."),
        ("I've had chest", "pain in my chest"),
        ("", "out"),
    ],
)
def test_a_join_adds_nothing_to_unrelated_turns_or_to_what_one_turn_shows(before, after):
    assert across(before, after) == ()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("## Doubts\n- blood", "no patterns"),
        ("## Red flags\n- fell", "“###” heading"),
        ("## Red flags\n### fall\n- fell", "Source:"),
        (SMALL + "## Red flag\n- tripped", "would do nothing"),
        (SMALL + "\nListen for: " + "a" * 101, "100 characters"),
    ],
)
def test_a_list_that_would_quietly_miss_things_is_refused(text, advice):
    with pytest.raises(AuthoringError, match=advice):
        RedFlagList.parse(text)


def test_each_run_of_patterns_has_an_example_that_it_matches():
    patterns = shipped().red_flags.patterns
    examples = {line.line_number: line.text for line in patterns.outline.examples}
    run = set()
    for line in patterns.outline.patterns:
        run.add(line.line_number)
        if example := examples.get(line.line_number + 1):
            matched = {match.line_number for match in patterns.find(normalise(example, "Edith"))}
            assert matched & run or line.section == "Harmless phrases", example
            run = set()
        assert len(run) < 40, line
    assert not run
