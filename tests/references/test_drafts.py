import pytest

from references.editing.draft_checks import faults_in, why_sign_off
from references.loader import CALL_TASK, REBOOKING_CALL, RED_FLAGS, load, shipped, shipped_texts

SHIPPED = shipped_texts()


def with_line(name, text, file=CALL_TASK):
    """The file, with one line's words replaced. `{was}` stands for its shipped words."""
    script = shipped().checkin_script if file == CALL_TASK else shipped().rebooking_script
    before, _, rest = SHIPPED[file].partition(f"### {name}\n")
    after = rest.partition("\n\n")[2]
    return f"{before}### {name}\n> {text.replace('{was}', script[name].text)}\n\n{after}"


def under(heading, line):
    return SHIPPED[RED_FLAGS].replace(f"\n{heading}\n", f"\n{heading}\n\n{line}\n", 1)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_text_passes(name):
    assert faults_in(name, SHIPPED[name], SHIPPED) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("greeting", "Good day. This is a computer calling from {practice}. Is that {first_name}?"),
        ("wants_seen", "Would you like the practice to see you again?"),
        ("medication_ok", "Are you managing with your new medicine?"),
        ("worry.what", "Do tell me about it, {first_name}. What is it?"),
        ("goodbye", "Thank you for your time, and take care, {first_name}."),
        ("safety_line", "{first_name}, please listen. {was}"),
        ("declined", "Of course. I'm sorry to have caught you at a bad moment."),
    ],
)
def test_an_ordinary_rewording_passes(name, text):
    assert faults_in(CALL_TASK, with_line(name, text), SHIPPED) == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("doubt", "Do you need help?", "drops the fixed words"),
        ("feeling", "{was} What is your D.O.B.?", "Never-Ask"),
        ("feeling", "{was} When were you born?", "Never-Ask"),
        ("good_time", "{was} What is your date of birth?", "Never-Ask"),
        ("worry.what", "What is your post-code?", "Never-Ask"),
        ("worry.what", "Could I have your N.H.S. number?", "Never-Ask"),
        ("closing", "That will be £5. {was}", "Never-Ask"),
        ("closing", "Have your bank card ready. {was}", "Never-Ask"),
        ("greeting", "About your appointment. {was}", "must not tell of the appointment"),
        ("greeting", "We saw you. {was}", "must not tell of the appointment"),
        ("neutral", "It was about your tablets. {was}", "must not tell of the appointment"),
        ("greeting", "{was} It is about {weekday}.", "cannot use {weekday}"),
        ("neutral", "{was} Goodbye {first_name}.", "cannot use {first_name}"),
        ("goodbye", "Goodbye {surname}, {first_name}.", "cannot use {surname}"),
        ("goodbye", "Goodbye { practice }, {first_name}.", "curly bracket"),
        ("call_back", "Shall I ring you back?", "must keep {when}"),
        ("safety_line", "It's probably nothing. {was}", "must not soften"),
        ("safety_line", "Just to be safe: {was}", "must not soften"),
        ("safety_line", "Don't be frightened. {was}", "must not soften"),
        ("safety_line", "{was} Goodbye.", "must end with the patient's name"),
        ("goodbye", "Ring 111 if need be, {first_name}.", "each digit as a word"),
        ("goodbye", "Very well. " * 30 + "{was}", "too long to speak"),
        ("goodbye", "We can see you tomorrow, {first_name}.", "never offers an appointment"),
        ("goodbye", "A nurse will ring you, {first_name}.", "promised only by the fixed words"),
        ("understood", "Those were the numbers.", "no longer asks a question"),
        ("good_time.again", "Now? Press one for no, or two for yes.", "which key"),
        ("declined", "Very\u200b well.", "hidden character"),
    ],
)
def test_a_wording_is_refused_with_its_line_and_cause(name, text, cause):
    draft = with_line(name, text)

    faults = [fault for fault in faults_in(CALL_TASK, draft, SHIPPED) if cause in fault.cause]

    assert draft.splitlines()[faults[0].line_number - 1] == f"### {name}"


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("opening", "{was} Born {date_of_birth}.", "cannot use {date_of_birth}"),
        ("opening", "{was} The reason is {words}.", "cannot use {words}"),
        ("wrong_number", "It was about {first_name}.", "cannot use {first_name}"),
        ("accept", "Yes please. Is that booked?", "drops the fixed words"),
        ("name", "{was} What is the patient's address?", "never asks for or gives"),
    ],
)
def test_the_rebooking_call_keeps_to_its_closed_list(name, text, cause):
    faults = faults_in(REBOOKING_CALL, with_line(name, text, REBOOKING_CALL), SHIPPED)

    assert any(cause in fault.cause for fault in faults)


def test_a_line_cannot_be_dropped_or_left_unspoken():
    renamed = SHIPPED[CALL_TASK].replace("### doubt\n", "### doubts\n")
    unquoted = with_line("declined", "Very well.\nAnother time.")

    assert "needs the line “### doubt”" in str(faults_in(CALL_TASK, renamed, SHIPPED)[0])
    assert "would not be spoken" in str(faults_in(CALL_TASK, unquoted, SHIPPED)[0])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("- (jaw, ache", "is not closed"),
        ("- CHESTT hurts", "Did you mean CHEST?"),
        ("> The begonias are out.", "No pattern under"),
        ("- yes", "would stop ordinary calls"),
    ],
)
def test_a_list_is_refused_with_its_line_and_cause(line, cause):
    draft = under("## Doubts", line)

    [fault] = faults_in(RED_FLAGS, draft, SHIPPED)

    assert cause in fault.cause
    assert draft.splitlines()[fault.line_number - 1] == line


def reasons(name, text):
    return why_sign_off(shipped(), load(SHIPPED | {name: text}))


SMALL = """## Word classes
- CHEST: chest, ribs
- EXCUSE: cough, SNIFFLE
- SNIFFLE: cold
- THING: fence
## Red flags
### chest
Source: ours
Listen for: chest pain
- CHEST pain unless EXCUSE
- collapsed
## Doubts
- ambulance
## Harmless phrases
- THING collapsed
- chest of drawers
## Deaths
- passed away
"""


@pytest.mark.parametrize(
    ("old", "new", "needed"),
    [
        ("- collapsed\n", "", True),
        ("- collapsed\n", "- collapsed unless nearly\n", True),
        ("- collapsed\n## Doubts", "## Doubts\n- collapsed", True),
        ("- ambulance\n", "", True),
        ("chest, ribs", "chest", True),
        ("Listen for: chest pain\n", "", True),
        ("- chest of drawers", "- chest of drawers\n- ribs pain", True),
        ("- passed away", "- passed away\n- collapsed", True),
        ("- THING: fence", "- THING: fence\n- THING: husband", True),
        ("- SNIFFLE: cold", "- SNIFFLE: cold\n- SNIFFLE: sweat", True),
        ("- THING: fence", "- THING: fence\n- CHEST: breastbone", False),
        ("- collapsed\n", "- collapsed\n- angina unless OWN\n- OWN: tablets\n", False),
        ("- chest of drawers\n", "", False),
    ],
)
def test_only_what_could_silence_a_red_flag_needs_sign_off(old, new, needed):
    before, after = (load(SHIPPED | {RED_FLAGS: each}) for each in (SMALL, SMALL.replace(old, new)))

    assert before.digest != after.digest
    assert bool(why_sign_off(before, after)) == needed


def test_new_wording_needs_sign_off_but_additions_and_comments_do_not():
    assert reasons(CALL_TASK, with_line("declined", "Very well."))
    assert reasons(REBOOKING_CALL, with_line("hello", "Hello there?", REBOOKING_CALL))
    assert not reasons(CALL_TASK, SHIPPED[CALL_TASK].replace("# The Call Task", "# Our Call Task"))
    assert not reasons(RED_FLAGS, under("## Doubts", "- all of a dither"))
