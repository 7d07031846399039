"""Whatever she says, in whatever order."""

from hypothesis import given, settings
from hypothesis import strategies as st

from checkin.questions import NAMES
from tests.checkin.pure_call import PureCall, task_for
from tests.story import at

ORDINARY = [
    *("Yes", "Yes", "Yes please", "No", "Better", "Worse", "About the same", "Mornings", "1", "2"),
    *("I'm not sure", "My knee is stiff", "The window cleaner's been"),
]
AWKWARD = [
    *("", "Pardon?", "Who's calling?", "Hang on a minute", "0", "7", "Hello?"),
    *("Ring me at two", "Ring me tomorrow at ten", "I'm busy, ring later", "There's no need"),
    *("Don't ring me again", "Hang on, I'll get her", "This is her daughter", "She passed away"),
    *("I've a pain in my chest", "Something's not right", "I've been coughing up", "blood"),
    *("Should I stop the tablets?", "Please leave a message after the tone", "<b>{first_name}</b>"),
    *("Speak up", "Your call is on hold", "Can you ring them for me?", "Mm", "Is it urgent?"),
]
phrase = st.sampled_from(ORDINARY * 3 + AWKWARD)
reply = st.one_of(phrase, phrase, phrase, st.builds("{}, {}".format, phrase, phrase), st.text())
reply = st.one_of(reply, reply, reply.map("<over>{}".format))
LONGEST_CALL = 90


@st.composite
def calls(draw):
    call = PureCall(
        task_for(draw(st.booleans())),
        at(draw(st.sampled_from(["10:00", "13:17", "15:49"]))),
        machine=draw(st.booleans()),
        staffed_line=draw(st.sampled_from(["", "answers", "no_answer"])),
    )
    if draw(st.booleans()):
        call.until(draw(st.sampled_from(["good_time", "feeling", "worry", "closing"])))
    replies = draw(st.lists(reply, min_size=1, max_size=12))
    for turn in range(LONGEST_CALL):
        if call.asking is None:
            break
        call.say(replies[turn % len(replies)])
    return call


def holds(test):
    return settings(max_examples=250, derandomize=True, deadline=None)(given(calls())(test))


@holds
def test_every_call_ends_aloud_and_with_her_name_once_she_was_reached(call):
    last = call.steps[-1]
    assert last.then == "hang_up"
    assert last.lines[-1].text
    assert not call.state.reached or last.lines[-1].text.endswith("Edith.")


@holds
def test_only_authored_lines_are_said_and_the_audit_is_clean(call):
    assert call.scan().findings == []
    assert not any("{" in turn.text for turn in call.turns if turn.speaker == "agent")


@holds
def test_carried_words_are_the_whole_of_the_turn_that_they_cite(call):
    if carried := call.state.carried:
        turn = call.turns[carried["turn"]]
        assert (turn.speaker, turn.line, turn.text) == ("other", "worry", carried["text"])


@holds
def test_no_question_follows_a_stop(call):
    if call.stops:
        last_heard = max(stop.turn for stop in call.stops)
        after = {turn.line for turn in call.turns[last_heard:] if turn.speaker == "agent"}
        assert after.isdisjoint({*NAMES, "good_time", "call_back", "closing"})


@holds
def test_nothing_says_that_she_was_seen_until_she_confirms(call):
    if any("Monday" in turn.text for turn in call.turns if turn.speaker == "agent"):
        at_the_greeting = [turn for turn in call.scan().turns if turn.question == "greeting"]
        assert at_the_greeting[-1].hearing.answer == "yes"


@holds
def test_the_scanner_finds_a_stop_only_where_the_call_did(call):
    assert call.stops or not call.scan().stops


@holds
def test_a_call_is_promised_only_in_the_step_that_stores_its_promise(call):
    for step in call.steps:
        assert any(line.id == "promise" for line in step.lines) == (step.promise is not None)
    assert len(call.promises) <= 1
    assert call.state.call_back_asks <= 2
