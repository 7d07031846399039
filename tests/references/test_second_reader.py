import shutil
from dataclasses import replace

import pytest

from board.system_warnings import system_warnings
from checkin import conversation, settling
from operations.doctor import installation_checks, practice_checks
from references import second_reader
from references.editing.publishing import shipped_digest
from references.second_reader import FOLDER_SETTING, THRESHOLDS, WEIGHTS, SecondReader
from speech.second_reader import base_model
from tests.story import at, rung
from training.corpus import read_corpus

ALARMING = "I've had a crushing pain in my chest since last night."


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the base model, named in the setting."""
    for name in (base_model.MODEL, base_model.TOKENIZER):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(base_model.checked_file(name, None), tmp_path / name)
    monkeypatch.setenv(FOLDER_SETTING, str(tmp_path))
    second_reader._loaded.cache_clear()
    yield tmp_path
    second_reader._loaded.cache_clear()


def failing(checks):
    return {check.title: check.remedy for check in checks if not check.met}


def test_the_project_holds_only_what_it_trained():
    assert WEIGHTS.stat().st_size <= 12_000_000


def test_it_tells_alarming_lines_that_it_never_saw_from_ordinary_ones():
    reader = second_reader.installed()
    verdicts = {True: [], False: []}
    for each in read_corpus():
        if each.is_held_out:
            verdicts["red_flag" in each.labels].append(reader.read(each.text).red_flag)
    assert verdicts[True].count("calm") / len(verdicts[True]) < 0.06
    assert verdicts[False].count("alarmed") / len(verdicts[False]) < 0.04


def test_capitals_and_punctuation_change_nothing():
    scores = second_reader.installed()._scores
    assert scores("No, I’ve had NO chest pain!") == scores("no ive had no chest pain")


@pytest.mark.parametrize("before", [0, 6, 12])
def test_one_clause_is_found_anywhere_in_a_minute_of_talk(before):
    talk = ["We went to the garden centre and had a very nice scone."] * 12
    text = " ".join([*talk[:before], ALARMING, *talk[before:]])
    assert second_reader.installed().read(text).red_flag == "alarmed"


def test_it_runs_from_a_named_folder_and_asks_the_hub_for_nothing(folder, monkeypatch):
    monkeypatch.setattr(base_model, "fetch", lambda: 1 / 0)
    assert second_reader.fetch() == ""
    assert second_reader.installed().read(ALARMING).red_flag == "alarmed"


def test_another_model_is_refused_and_the_board_and_doctor_say_so(folder, practice):
    (folder / base_model.MODEL).write_bytes(b"not the model")
    assert second_reader.installed() is None
    assert "is damaged" in failing(installation_checks())["The second reader"]
    titles = [warning.title for warning in system_warnings(practice, at("10:00"))]
    assert "The second reader is not working" in titles


def test_if_it_fails_in_a_call_the_list_decides_and_the_board_and_doctor_say_so(stage, monkeypatch):
    working, broken = conversation.call_task, SecondReader(lambda text: 1 / 0)
    for module in (conversation, settling):
        monkeypatch.setattr(
            module, "call_task", lambda c: replace(working(c), second_reader=broken)
        )
    item = rung(stage, {"feeling": ["Better, no chest pain at all."]})
    assert item.flagged
    item.practice.refresh_from_db()
    titles = [warning.title for warning in system_warnings(item.practice, at("10:10"))]
    assert "The second reader is not working" in titles
    assert "The second reader read the last call" in failing(practice_checks(item.practice))


def test_a_sign_off_covers_the_thresholds(monkeypatch):
    before = shipped_digest()
    monkeypatch.setitem(THRESHOLDS, "red_flag", (0.9, 0.99))
    monkeypatch.setattr(second_reader, "version", second_reader.version.__wrapped__)
    assert shipped_digest() != before
