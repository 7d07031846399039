import pytest
from django.urls import reverse

from board.wording import signing
from calls.models import Call
from practice.models import Job
from references import second_reader
from references.editing import phrases, publishing
from references.editing.own_phrases import OwnPhrases
from references.editing.versions import current_digest, edition_at, version_in_use
from references.language import normalise
from references.loader import CALL_TASK, load, shipped, shipped_texts
from references.second_reader import THRESHOLDS, SecondReader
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


def mend(client, sentence, phrase):
    given = {"sentence": sentence, "question": "worry", "phrase": phrase}
    return post(client, page("mend_false_alarm"), **given, reason="Why", save="")


def reword(client, name, words, number=0, **more):
    return post(client, page("reword", number, CALL_TASK, name), words=words, reason="Why", **more)


def use_reader(monkeypatch, **scores):
    reader = SecondReader(lambda text: dict.fromkeys(THRESHOLDS, 0.0) | scores)
    monkeypatch.setattr(second_reader, "installed", lambda: reader)


@pytest.fixture
def admin(client, practice):
    client.force_login(staff := admin_of(practice))
    return staff


@pytest.mark.servers
def test_a_replay_shows_which_calls_would_change_and_changes_none(stage, client):
    item = rung(stage, GREENHOUSE)
    client.force_login(admin_of(item.practice))

    shown = post(client, page("add_red_flag"), **FLAG)

    assert "Newly stopped: 1" in shown.text
    assert "The greenhouse <mark>door sticks</mark>." in shown.text
    assert not item.checkin.flags.exists()
    assert "greenhouse" not in str(item.practice.jobs.get().result)
    assert item.practice.audit.filter(is_read=True, patient=item.patient).exists()


def test_a_replay_shows_a_call_that_a_harmless_phrase_would_let_through(stage, client):
    item = rung(stage, GREENHOUSE)
    client.force_login(admin_of(item.practice))
    post(client, page("add_red_flag"), **FLAG)
    post(client, page("version", 1))

    shown = mend(client, GREENHOUSE["worry"][0], "greenhouse door sticks")

    assert "No longer stopped: 1" in shown.text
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
    ("sentence", "scores", "expected"),
    [
        ("It's my chest pain.", {"red_flag": 1}, ["for a red flag", "at once", "nine nine nine"]),
        ("It's my chest pain.", {}, ["This is a Doubt", "within an hour", "like ordinary talk"]),
        ("I've had no chest pain.", {}, ["This is a Mention", "set aside as denied"]),
        ("I want to kill myself.", {}, ["names Samaritans", "alerted at once"]),
        ("The begonias.", {"red_flag": 1}, ["This is a Doubt", "It found nothing", "like a red"]),
        ("The begonias.", {"clinical_question": 1}, ["calm Safety Line", "within two hours"]),
        ("Just my blood test.", {}, ["Nothing stops the call", "<mark>blood</mark> would count"]),
        ("No, nothing.", {}, ["Nothing stops the call", "the answer “no”"]),
    ],
)
def test_trying_a_sentence_says_what_would_happen(
    client, admin, monkeypatch, sentence, scores, expected
):
    use_reader(monkeypatch, **scores)

    shown = post(client, page("try_sentence", 0), sentence=sentence, question="worry")

    assert [words for words in expected if words not in shown.text] == []


def test_a_false_alarm_of_the_second_readers_alone_offers_no_edit(client, admin, monkeypatch):
    use_reader(monkeypatch, red_flag=1)

    shown = post(client, page("mend_false_alarm"), sentence="The begonias.", question="worry")

    assert "No change to the list can mend this" in shown.text
    assert 'name="phrase"' not in shown.text


@pytest.mark.parametrize(
    ("sentence", "phrase", "cause"),
    [
        ("I've got chest pain today.", "my knee", "Copy a few words"),
        ("I've got chest pain today.", "chest", "One word alone"),
        ("I've got chest pain, said the parrot.", "the parrot", "Include the words"),
        ("I need an ambulance.", "need an ambulance", "would also pass “I need an ambulance.”"),
    ],
)
def test_a_harmless_phrase_is_refused_with_its_cause(client, admin, sentence, phrase, cause):
    assert cause in errors(mend(client, sentence, phrase))


def test_a_red_flag_that_runs_on_beyond_a_harmless_phrase_still_counts(admin):
    given = {"sentence": "My gums are bleeding a bit.", "phrase": "gums are bleeding"}

    draft = phrases.add_harmless_phrase(**given, reason="Why", by=admin)

    read = load(edition_at(draft).texts).red_flags.read
    assert not read(normalise("My gums are bleeding a bit.")).everything
    assert read(normalise("My gums are bleeding and it won't stop.")).red_flags
    assert read(normalise("My gums are bleeding. My stitches are bleeding.")).red_flags


def test_undoing_an_earlier_version_keeps_the_later_ones(stage, client, admin):
    gates = {"title": "Gates", "phrases": "gate squeaks", "example": "My gate squeaks."}
    for number, flag in enumerate((FLAG, FLAG | gates), 1):
        post(client, page("add_red_flag"), **flag)
        post(client, page("version", number))
    assert "Red flag: Doors</dt><dd>“door sticks”" in client.get(page("wording")).text

    shown = post(client, page("save_again", 1), undo="")

    read = load(edition_at(shown.context["version"]).texts).red_flags.read
    assert not read(normalise("My door sticks.")).red_flags
    assert read(normalise("My gate squeaks.")).red_flags
    assert shown.context["changes"].phrases_taken == [OwnPhrases("Doors", ["door sticks"])]
    assert not shown.context["changes"].phrases_added


def test_undoing_the_first_harmless_phrase_keeps_the_second(stage, client, admin):
    for phrase in ("gums are bleeding", "knuckles are bleeding"):
        draft = mend(client, f"The {phrase}.", phrase).context["version"]
        publishing.publish(draft, by=admin, clinician="Dr Patel")

    shown = post(client, page("save_again", 1), undo="")

    read = load(edition_at(shown.context["version"]).texts).red_flags.read
    assert read(normalise("The gums are bleeding.")).red_flags
    assert not read(normalise("The knuckles are bleeding.")).red_flags


def test_a_replay_that_ends_as_the_page_is_made_is_still_watched(stage, client, admin, monkeypatch):
    post(client, page("add_red_flag"), **FLAG)
    admin.practice.jobs.update(state=Job.State.RUNNING)

    def finish_the_replay(*_):
        admin.practice.jobs.update(state=Job.State.DONE)

    monkeypatch.setattr(signing, "changes_to", finish_the_replay)

    assert "<progress" in client.get(page("version", 1)).text
    assert "Ready to publish" in client.get(page("version", 1)).text


def test_a_clinical_question_is_mended_by_an_exception(admin):
    given = {"sentence": "Should I stop taking the newspaper?", "phrase": "taking the newspaper"}

    draft = phrases.add_harmless_phrase(**given, reason="Why", by=admin)

    read = load(edition_at(draft).texts).red_flags.read
    assert not read(normalise("Should I stop taking the newspaper?")).clinical_questions
    assert read(normalise("Should I stop taking the tablets?")).clinical_questions


def test_edits_gather_in_one_draft_and_the_earlier_cannot_be_published(client, admin):
    reword(client, "wants_seen", "Would you like the practice to see you again?")
    reword(client, "declined", "Very well.", number=1)

    script = load(edition_at(admin.practice.versions.get(number=2)).texts).checkin_script
    assert script["wants_seen.again"].text.startswith("Would you like the practice")
    assert script["declined"].text == "Very well."
    assert "no longer a draft" in post(client, page("version", 1), clinician="Dr Patel").text
    assert version_in_use(admin.practice) is None


def test_a_reworded_line_keeps_its_fixed_words_however_they_are_typed(client, admin):
    said = "I do apologise. I can’t give advice, but I will pass that on."
    assert "drops the fixed words" in errors(reword(client, "cannot_advise", "I can't say."))

    reword(client, "cannot_advise", said)

    line = load(edition_at(admin.practice.versions.get()).texts).checkin_script["cannot_advise"]
    assert line.fixed == shipped().checkin_script["cannot_advise"].fixed


def test_a_sign_off_after_an_upgrade_shows_what_the_new_reader_changes(client, admin, monkeypatch):
    use_reader(monkeypatch, red_flag=1)
    publishing.sign_off(current_digest(admin.practice), clinician="Dr Patel", by=admin)
    assert "Nothing that is said or listened for has changed" in client.get(page("sign_off")).text
    use_reader(monkeypatch)
    monkeypatch.setattr(second_reader, "version", lambda: "another")

    shown = client.get(page("sign_off"))

    sentences = shown.context["changes"].sentences
    changed = {now.heard: (was.effect, now.effect) for was, now in sentences}
    assert changed["I blacked out in the kitchen."] == ("Stops the call", "Asks if help is needed")
    assert "I need an ambulance." not in changed
    assert "The second reader has changed" in shown.text
    assert "Every line that is said" not in shown.text


def test_only_this_practices_admins_get_in(client, admin):
    edit(client, CALL_TASK, "What is it?", "What would that be?")
    pages = [page(name, 1) for name in ("version", "try_sentence", "replay", "save_again")]
    pages.append(page("edit_wording", 1, CALL_TASK))

    client.force_login(admin_of(surgery.open_practice("Another Surgery"), "other"))
    assert {client.post(url).status_code for url in pages} == {404}
    client.force_login(reviewer(admin.practice))
    pages += map(page, ("wording", "sign_off", "add_red_flag"))
    assert {client.post(url).status_code for url in pages} == {403}
