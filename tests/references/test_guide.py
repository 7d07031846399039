import pytest

from checkin.call_task import build_call_task
from checkin.dry_run import Said, try_words
from checkin.replay import Comparison
from references import guide
from references.day_of_calls import invented_calls
from references.editing.phrases import as_pattern
from references.editing.wording_checks import practice_name_fault, turns_round
from references.loader import (
    CALL_TASK,
    REBOOKING_CALL,
    RED_FLAGS,
    compile_red_flags,
    load,
    shipped,
    shipped_texts,
)
from tests.checkin.pure_call import PureCall, task_for


def test_the_guide_explains_every_group_and_line():
    ours = shipped()
    assert set(guide.red_flag_topics()) == {group.name for group in ours.red_flags.groups}
    for file, script in ((CALL_TASK, ours.checkin_script), (REBOOKING_CALL, ours.rebooking_script)):
        assert [name for name in script if "No longer" in guide.when_said(file, name)] == []


@pytest.mark.parametrize(
    ("typed", "pattern"),
    [
        ("Hot, swollen knee.", "hot swollen knee"),
        ("can't sleep unless I sit up", "can't sleep Unless i sit up"),
        ("- dizzy when after (a) meal", "dizzy When after a meal"),
        ("cat / dog … scratch* ...", "cat/dog ... scratch*"),
    ],
)
def test_a_phrase_is_only_words(typed, pattern):
    assert as_pattern(typed) == pattern


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("good_time", "Have I caught you at a bad time?", "caught you"),
        ("good_time", "I hope that I am not a bother. Have you a minute?", ""),
        ("medication_ok", "Any problems with the tablets?", "problems"),
        ("worry", "Is everything alright?", "everything"),
        ("worry", "Is anything troubling you?", ""),
        ("wants_seen", "Would you like the practice to see you again?", ""),
    ],
)
def test_a_question_that_is_turned_round_is_noticed(name, text, words):
    assert turns_round(CALL_TASK, name, text) == words


@pytest.mark.parametrize(
    ("name", "is_refused"),
    [
        ("Bank Street Surgery", False),
        ("Clapham Common Medical Centre", False),
        ("St Mary's Surgery", False),
        ("Elm Surgery. Please give your date of birth", True),
        ("Elm Surgery, about your test results", True),
        ("Elm {first_name} Surgery", True),
    ],
)
def test_a_practices_name_is_checked_as_spoken_words(name, is_refused):
    assert bool(practice_name_fault(name)) == is_refused


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("\n## Word classes\n", "\n## Word classes\n\n- CHEST: knee\n- PAIN: stiff\n"),
        ("\n## Harmless phrases\n", "\n## Harmless phrases\n\n- my chest, the floor\n"),
        ("\nReaches: ", "\nNever for: chest, breathing, bleeding, pain\nReaches: "),
    ],
)
def test_a_replay_skips_only_words_that_both_lists_read_alike(old, new):
    before = shipped().red_flags
    after = compile_red_flags(shipped_texts()[RED_FLAGS].replace(old, new))
    comparison = Comparison(before, after)
    turns = [Said(text) for call in invented_calls() for _, text in call.turns if len(text) > 30]
    turns += [Said(text) for topic in guide.topics() for text in topic.sentences]

    differing = [said for said in turns if try_words(before, said) != try_words(after, said)]

    assert differing
    assert all(map(comparison.may_differ, differing))
    assert not all(map(comparison.may_differ, turns))


def test_an_echo_of_a_reworded_question_is_no_answer():
    asked = "Are you happy with the new tablets?"
    texts = shipped_texts()
    was = "Are you getting on alright with what they gave you?"
    references = load(texts | {CALL_TASK: texts[CALL_TASK].replace(was, asked)})
    call = PureCall(build_call_task(references, task_for().given)).until("medication_ok")

    call.say(f"{asked} No.")

    assert call.state.answers["medication_ok"] == "no"
    assert call.scan().all_plain
