from hypothesis import given, settings
from hypothesis import strategies as st

from references.editing.line_changes import apply, changes_between, difference
from references.files import shipped_text
from speech.patterns.outline import read_outline

OLD = """## Red flags

### chest: Chest

Source: ours

- chest pain
- tight chest

### fall: Falls

Source: ours

- fell over

## Harmless phrases

- blood test
"""


def rules(text):
    return sorted((line.section, line.group, line.text) for line in read_outline(text).patterns)


def upgraded(theirs, new):
    return rules(apply(changes_between(OLD, theirs), new, by_line=True))


def test_both_sides_changes_under_one_heading_are_kept():
    theirs = OLD.replace("- tight chest", "- heavy chest")
    new = OLD.replace("- chest pain", "- chest pain\n- angina")

    assert upgraded(theirs, new) == rules(new.replace("- tight chest", "- heavy chest"))


def test_their_pattern_outlives_a_group_that_we_drop():
    theirs = OLD.replace("- fell over", "- fell over\n- took a tumble")
    new = OLD.replace("### fall: Falls\n\nSource: ours\n\n- fell over\n\n", "")

    assert upgraded(theirs, new) == rules(OLD.replace("fell over", "took a tumble"))


def test_a_group_that_they_dropped_returns_with_only_our_new_pattern():
    theirs = OLD.replace("### fall: Falls\n\nSource: ours\n\n- fell over\n\n", "")
    new = OLD.replace("- fell over", "- fell over\n- on the floor")

    assert upgraded(theirs, OLD) == rules(theirs)
    assert upgraded(theirs, new) == rules(OLD.replace("fell over", "on the floor"))


def test_our_new_red_flags_never_fall_under_their_harmless_phrases():
    theirs = OLD.replace("### fall: Falls", "## Harmless phrases\n\n### fall: Falls")
    new = OLD.replace("## Harmless", "### eye: Eyes\n\nSource: ours\n\n- gone blind\n\n## Harmless")

    assert ("Red flags", "eye", "gone blind") in upgraded(theirs, new)


def test_a_group_that_both_add_is_one_group():
    theirs = OLD.replace("## Harmless", "### eye: Sight\n\n- can not see\n\n## Harmless")
    new = OLD.replace("## Harmless", "### eye: Eyes\n\n- gone blind\n\n## Harmless")

    assert upgraded(theirs, new) == sorted([*rules(new), ("Red flags", "eye", "can not see")])


def test_the_difference_names_the_place_and_ignores_line_endings():
    edited = OLD.replace("- fell over", "- fell down").replace("\n", "\r\n")

    assert difference(OLD, edited) == [
        ("#", "Red flags: fall"),
        ("-", "- fell over"),
        ("+", "- fell down"),
    ]


EXTRA = ["- one more", "### own: Own", "### chest", "## Doubts", "## Red flags", "## Own", ""]
LINES = shipped_text("red-flags.md").splitlines()
PLACES = st.integers(30, len(LINES) - 1)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.sets(PLACES, max_size=30), st.dictionaries(PLACES, st.sampled_from(EXTRA), max_size=6))
def test_any_edit_means_the_same_once_it_is_kept_as_changes(dropped, added):
    kept = (
        [added.get(at, ""), "", "" if at in dropped else line, ""] for at, line in enumerate(LINES)
    )
    shipped = "\n\n".join(LINES)
    edited = "\n".join(line for lines in kept for line in lines)

    assert rules(apply(changes_between(shipped, edited), shipped, by_line=True)) == rules(edited)
