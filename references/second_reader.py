"""The second reader, as shipped: its trained weights, its thresholds, and its verdicts."""

import hashlib
import json
import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

from speech.second_reader import base_model

log = logging.getLogger(__name__)

WEIGHTS = Path(__file__).with_name("second-reader.npz")
FOLDER_SETTING = "HOLDFOR_READER_FOLDER"
COPY_BY_HAND = (
    f"Without the hub, copy {base_model.MODEL} and {base_model.TOKENIZER} from "
    f"{base_model.REPOSITORY} into a folder, at those paths, and name it in {FOLDER_SETTING}."
)


class Verdict(StrEnum):
    CALM = "calm"
    UNSURE = "unsure"
    ALARMED = "alarmed"


# The scores from which it is unsure, and alarmed. `self_harm` only chooses the Safety Line's words.
THRESHOLDS = {
    "red_flag": (0.1, 0.75),
    "clinical_question": (0.5, 0.95),
    "third_party": (0.5, 0.97),
    "self_harm": (0.3, 0.5),
}


@dataclass(frozen=True, slots=True)
class Verdicts:
    red_flag: Verdict = Verdict.CALM
    clinical_question: Verdict = Verdict.CALM
    third_party: Verdict = Verdict.CALM
    self_harm: Verdict = Verdict.CALM


CALM_THROUGHOUT = Verdicts()


def verdicts_for(scores: Mapping[str, float]) -> Verdicts:
    rising = list(Verdict)
    return Verdicts(
        **{
            label: rising[sum(scores[label] >= threshold for threshold in thresholds)]
            for label, thresholds in THRESHOLDS.items()
        }
    )


class SecondReader:
    def __init__(self, scores: Callable[[str], Mapping[str, float]]) -> None:
        # The scanner reads again what the call has just read.
        self._scores = lru_cache(maxsize=2048)(scores)

    def read(self, text: str) -> Verdicts | None:
        """None if it fails. The list then decides alone, and the call goes on."""
        try:
            return verdicts_for(self._scores(text))
        except Exception:
            log.exception("The second reader failed on a turn")
            return None


@cache
def version() -> str:
    """It changes with the weights or a threshold. A call records it, and a sign-off covers it."""
    return hashlib.sha256(WEIGHTS.read_bytes() + json.dumps(THRESHOLDS).encode()).hexdigest()[:12]


def installed() -> SecondReader | None:
    return _loaded()[0]


def why_missing() -> str:
    return _loaded()[1]


def fetch() -> str:
    """Get the base model once, unless a folder is named. Gives the cause if that fails."""
    try:
        if not _folder():
            base_model.fetch()
    except Exception as error:  # the hub's errors share no base class
        return f"The base model could not be fetched ({type(error).__name__})."
    return ""


def _folder() -> Path | None:
    return Path(named) if (named := os.environ.get(FOLDER_SETTING)) else None


@cache
def _loaded() -> tuple[SecondReader | None, str]:
    try:
        from speech.second_reader.classifier import Classifier  # only calls need onnxruntime

        model = base_model.checked_file(base_model.MODEL, _folder())
        tokenizer = base_model.checked_file(base_model.TOKENIZER, _folder())
        classifier = Classifier(model, tokenizer, WEIGHTS)
        classifier.scores("hello")  # one that loads and cannot read is missing too
        return SecondReader(classifier.scores), ""
    except base_model.BaseModelUnusable as error:
        return None, str(error)
    except Exception as error:
        log.exception("The second reader could not be loaded")
        return None, f"It could not be loaded ({type(error).__name__})."
