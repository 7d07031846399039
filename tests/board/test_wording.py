import pytest
from django.urls import reverse

from calls.models import Call
from references.loader import CALL_TASK, RED_FLAGS, shipped_texts
from rehearsal import surgery
from tests.admin_pages import admin_of, errors, post
from tests.story import arrange, at, reviewer, run_to, rung

GREENHOUSE = {"worry": ["The greenhouse door sticks."]}
FLAG = {"title": "Doors", "phrases": "door sticks", "example": "My door sticks.", "reason": "Why"}


def page(name, *args):
    return reverse(name, args=args)


def edit(client, name, old, new, number=0):
    text = shipped_texts()[name].replace(old, new).replace("\n", "\r\n")
    return post(client, page("edit_wording", number, name), text=text, reason="A reason")


@pytest.fixture
def admin(client, practice):
    client.force_login(staff := admin_of(practice))
    return staff


@pytest.mark.servers
def test_a_replay_shows_which_calls_would_change_and_changes_none(stage, client):
    item = rung(stage, GREENHOUSE)
    client.force_login(admin_of(item.practice))

    shown = post(client, page("add_red_flag"), **FLAG)

    assert "Newly flagged: 1" in shown.text
    assert "The greenhouse <mark>door sticks</mark>." in shown.text
    assert not item.checkin.flags.exists()
    assert "greenhouse" not in str(item.practice.jobs.get().result)
    assert item.practice.audit.filter(is_read=True, patient=item.patient).exists()


def test_a_replay_shows_a_call_that_a_harmless_phrase_would_let_through(stage, client):
    item = rung(stage, {"worry": ["I had a coronary."]})
    client.force_login(admin_of(item.practice))

    shown = edit(
        client, RED_FLAGS, "\n## Harmless phrases\n", "\n## Harmless phrases\n- coronary\n"
    )

    assert "No longer flagged: 1" in shown.text
    assert "A clinician must sign this off" in shown.text


def test_a_call_in_progress_keeps_the_version_that_it_began_with(stage, client):
    patient = arrange(stage, checkin=[GREENHOUSE])
    client.force_login(admin_of(patient.practice))
    run_to(stage, Call.objects.filter(awaiting="feeling").exists)

    post(client, page("add_red_flag"), **FLAG)
    assert "is in use" in post(client, page("version", 1)).text
    stage.run_until(at("10:10"))

    checkin = patient.checkins.get()
    assert (checkin.outcome, checkin.flags.count()) == ("completed", 0)


def test_a_refused_draft_keeps_what_was_typed_and_quotes_the_line(client, admin):
    shown = edit(client, CALL_TASK, "What is it?", "What is your address?")

    assert "Never-Ask Rule" in errors(shown)
    assert "### worry.what" in errors(shown)
    assert "What is your address?" in shown.text
    assert not admin.practice.versions.exists()


def test_an_example_that_the_phrases_miss_is_refused(client, admin):
    shown = post(client, page("add_red_flag"), **FLAG | {"example": "My window sticks."})

    assert "My window sticks." in errors(shown)


def test_edits_before_the_first_sign_off_do_not_stand_in_for_it(client, db):
    practice = surgery.open_practice(signed_off_at=None)
    client.force_login(admin_of(practice))
    edit(client, CALL_TASK, "What is it?", "What would that be?")

    assert "is in use" in post(client, page("version", 1), clinician="Dr Patel", agrees="on").text

    practice.refresh_from_db()
    assert practice.signed_off_at is None


def test_a_phrase_that_could_never_fire_is_refused(client, admin):
    shown = post(client, page("add_red_flag"), **FLAG | {"phrases": "door sticks\r\nBlood test."})

    assert "“blood test” would never stop a call" in errors(shown)


def test_new_wording_is_published_only_with_a_clinician(client, admin):
    shown = edit(client, CALL_TASK, "What is it?", "What would <that> be?")
    digest = shown.context["form"].initial["digest"]
    assert "What would &lt;that&gt; be?" in shown.text

    assert "clinician's name" in errors(post(client, page("version", 1), digest=digest))
    assert not admin.practice.versions.get().published_at
    post(client, page("version", 1), digest=digest, clinician="Dr Patel", agrees="on")
    assert admin.practice.versions.get().sign_offs.get().clinician == "Dr Patel"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("I think it's my angina.", ["The call stops", "<mark>angina</mark>", "heart attack*"]),
        ("I nearly rang for an ambulance.", ["A Doubt", "<mark>ambulance</mark>"]),
        ("Just my blood test.", ["Nothing stops the call", "<mark>blood</mark> would count"]),
        ("No, nothing.", ["Nothing stops the call", "the answer “no”"]),
    ],
)
def test_trying_a_sentence_shows_what_fires_and_why(client, admin, sentence, expected):
    shown = post(client, page("try_sentence", 0), sentence=sentence, question="worry")

    assert all(words in shown.text for words in expected)


def test_only_this_practices_admins_get_in(client, admin):
    edit(client, CALL_TASK, "What is it?", "What would that be?")
    pages = [page(name, 1) for name in ("version", "try_sentence", "replay", "save_again")]
    pages.append(page("edit_wording", 1, CALL_TASK))

    client.force_login(admin_of(surgery.open_practice("Another Surgery"), "other"))
    assert {client.post(url).status_code for url in pages} == {404}
    client.force_login(reviewer(admin.practice))
    pages += map(page, ("wording", "sign_off", "add_red_flag"))
    assert {client.post(url).status_code for url in pages} == {403}
