import pytest

from practice.errors import NotAllowed
from practice.jobs import finish, open_job
from practice.models import Job
from references import loader
from references.editing import drafts, phrases, publishing
from references.editing.versions import current_digest, edition_at, references_for, version_in_use
from references.language import normalise
from references.loader import CALL_TASK, RED_FLAGS, shipped_texts
from rehearsal import surgery
from tests.admin_pages import admin_of

CLINICIAN = "Dr Patel"
DECLINED = "That's quite alright."


@pytest.fixture
def admin(practice):
    return admin_of(practice)


@pytest.fixture
def upgrade(monkeypatch):
    """`upgrade(file, old, new)` is a new HoldFor, whose shipped text differs so."""

    def to(name, old, new):
        texts = shipped_texts()
        assert old in texts[name]
        texts[name] = texts[name].replace(old, new)
        monkeypatch.setattr(loader, "shipped_text", texts.get)

    return to


def edit(admin, name, old, new):
    start = version_in_use(admin.practice)
    text = edition_at(start).texts[name].replace(old, new, 1)
    return drafts.save_edit(name, text, start=start, reason="A reason", by=admin)


def add(admin, phrase="jaw ... chewing", title="Jaw pain on chewing"):
    example = "My jaw aches when chewing."
    return phrases.add_red_flag(
        title=title, phrases=[phrase], example=example, reason="Why", by=admin
    )


def publish(version, clinician=""):
    version.replay = open_job(Job.Kind.REPLAY, by=version.author)
    finish(version.replay, {})
    version.save()
    version.refresh_from_db()
    publishing.publish(version, by=version.author, clinician=clinician)
    version.refresh_from_db()
    return version


def in_use(practice):
    return references_for(current_digest(practice))


def flags(practice, said):
    return {match.group for match in in_use(practice).red_flags.read(normalise(said)).red_flags}


def test_an_added_red_flag_is_live_once_published_and_for_this_practice_alone(practice, admin):
    before, other = current_digest(practice), surgery.open_practice("Another Surgery")
    draft = add(admin)
    assert current_digest(practice) == before
    with pytest.raises(NotAllowed, match="Replay"):
        publishing.publish(draft, by=admin)

    publish(draft)

    assert flags(practice, "my jaw tires with chewing") == {"own_jaw_pain_on_chewing"}
    assert not flags(other, "my jaw tires with chewing")
    assert not references_for(before).red_flags.read(normalise("jaw on chewing")).red_flags


def test_a_red_flag_can_join_a_shipped_group(practice, admin):
    chest = in_use(practice).red_flags.groups[0]

    publish(add(admin, "Jaw aches.", chest.title))

    assert flags(practice, "the jaw aches") == {chest.name}


def test_calls_keep_the_signed_off_wording_until_a_clinician_is_named(practice, admin):
    draft = edit(admin, CALL_TASK, DECLINED, "Very well.")
    with pytest.raises(NotAllowed, match="clinician"):
        publish(draft)
    assert in_use(practice).checkin_script["declined"].text == DECLINED

    publish(draft, CLINICIAN)

    assert in_use(practice).checkin_script["declined"].text == "Very well."
    signed = practice.sign_offs.get()
    assert (signed.clinician, signed.digest) == (CLINICIAN, current_digest(practice))


def test_an_unsigned_draft_neither_holds_up_a_red_flag_nor_undoes_it(practice, admin):
    waiting = edit(admin, CALL_TASK, DECLINED, "Very well.")
    publish(add(admin))
    assert in_use(practice).checkin_script["declined"].text == DECLINED
    with pytest.raises(NotAllowed, match="published since"):
        publish(waiting, CLINICIAN)

    publish(drafts.bring_up_to_date(waiting, by=admin), CLINICIAN)

    assert in_use(practice).checkin_script["declined"].text == "Very well."
    assert flags(practice, "jaw on chewing")


def test_restoring_is_a_new_version_and_needs_sign_off_if_it_drops_a_red_flag(practice, admin):
    shipped = current_digest(practice)
    first = publish(add(admin))
    back = drafts.restore(None, by=admin)
    assert ["-", "- jaw ... chewing"] in map(list, back.difference[RED_FLAGS])
    with pytest.raises(NotAllowed, match="clinician"):
        publish(back)

    publish(back, CLINICIAN)
    assert current_digest(practice) == shipped
    assert publish(drafts.restore(first, by=admin)).number == 3
    assert flags(practice, "jaw on chewing")


@pytest.mark.parametrize("clinician", ["me", "Patel", "Dr", "me, GP", "the doctor", "a b", "12 34"])
def test_a_sign_off_needs_a_whole_name(admin, clinician):
    with pytest.raises(NotAllowed, match="first name and surname"):
        publishing.sign_off("", clinician=clinician, by=admin)


def test_a_sign_off_is_of_the_text_that_was_read(practice, admin):
    read = current_digest(practice)
    publish(add(admin))

    with pytest.raises(NotAllowed, match="changed since"):
        publishing.sign_off(read, clinician=CLINICIAN, by=admin)


def test_saving_no_change_makes_no_version(admin):
    with pytest.raises(NotAllowed, match="Nothing differs"):
        edit(admin, CALL_TASK, "\n", "\r\n")


def test_a_new_holdfor_brings_its_patterns_and_keeps_theirs(practice, admin, upgrade):
    publish(edit(admin, RED_FLAGS, "- CHEST within 10", "- wonky ticker\n- CHEST within 10"))
    publish(edit(admin, RED_FLAGS, "wishbone, ", ""), CLINICIAN)
    publish(edit(admin, CALL_TASK, DECLINED, "Very well."), CLINICIAN)

    upgrade(RED_FLAGS, "- CHEST within 10", "- dicky valve\n- CHEST within 10")
    upgrade(CALL_TASK, DECLINED, "Not at all.")
    upgrade(CALL_TASK, "Of course. Take your time.", "There is no hurry.")

    assert flags(practice, "a wonky ticker") == flags(practice, "a dicky valve") == {"chest"}
    assert not flags(practice, "my wishbone")
    script = in_use(practice).checkin_script
    assert script["declined"].text == "Very well."
    assert script["take_your_time"].text == "There is no hurry."
    assert not publishing.misfits(practice)
    practice.refresh_from_db()
    assert publishing.awaits_sign_off(practice)


def test_only_what_a_new_holdfor_cannot_use_is_left_out_and_it_is_shown(practice, admin, upgrade):
    publish(edit(admin, RED_FLAGS, "- CHEST within 10", "- TOILET zzz\n- yyy\n- CHEST within 10"))
    publish(edit(admin, CALL_TASK, DECLINED, "Very well."), CLINICIAN)

    upgrade(RED_FLAGS, "TOILET", "LAVATORY")
    upgrade(CALL_TASK, DECLINED, "**Nobody will mind.**")

    assert flags(practice, "yyy") == {"chest"}
    assert in_use(practice).checkin_script["declined"].text == "Nobody will mind."
    misfits = publishing.misfits(practice)
    assert len(misfits) == 2
    assert "TOILET zzz" in " ".join(misfits)


def test_the_digest_for_a_dial_takes_two_queries(practice, admin, django_assert_num_queries):
    publish(add(admin))
    current_digest(practice)

    with django_assert_num_queries(2):
        current_digest(practice)
