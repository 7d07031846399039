"""A sentence encoder from its hub, with trained weights laid over it, run by onnxruntime."""

import re
import unicodedata
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

# A long turn is read in overlapping stretches, so that one clause is not lost among the rest.
WORDS_AT_ONCE, WORDS_BETWEEN_STARTS = 64, 40
_MOST_TOKENS = 256
_NOT_IN_A_WORD = re.compile(r"[\W_]+")
_APOSTROPHE = re.compile("['’‘ʼ`]")


def bare_words(text: str) -> list[str]:
    """Recognisers differ in capitals and punctuation, so the classifier is given neither."""
    folded = _APOSTROPHE.sub("", unicodedata.normalize("NFKC", text).lower())
    return _NOT_IN_A_WORD.sub(" ", folded).split()


class Classifier:
    """`trained` holds the encoder's layers under the base model's own names, and `head.*`."""

    def __init__(self, base_model: Path, tokenizer: Path, trained: Path) -> None:
        with np.load(trained) as stored:
            weights = dict(stored)
        self.labels: list[str] = weights.pop("head.labels").tolist()
        self._head, self._bias = weights.pop("head.weight"), weights.pop("head.bias")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = (
            1  # each call has a thread, and a pool would not survive a fork
        )
        options.log_severity_level = 3
        # onnxruntime reads these where they lie, so they must last as long as the session.
        self._layers = [onnxruntime.OrtValue.ortvalue_from_numpy(each) for each in weights.values()]
        for name, layer in zip(weights, self._layers, strict=True):
            options.add_initializer(name, layer)
        self._session = onnxruntime.InferenceSession(
            base_model, options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def scores(self, text: str) -> dict[str, float]:
        """From 0 to 1 for each label: the highest that any stretch of the text gets."""
        words = bare_words(text)
        last_start = max(len(words) - WORDS_AT_ONCE, 0)
        starts = [*range(0, last_start, WORDS_BETWEEN_STARTS), last_start]
        logits = np.max([self._logits(words[at : at + WORDS_AT_ONCE]) for at in starts], axis=0)
        return dict(zip(self.labels, (1 / (1 + np.exp(-logits))).tolist(), strict=True))

    def _logits(self, words: list[str]) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(" ".join(words)).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        tokens = self._session.run(None, inputs)[0][0]
        pooled = np.concatenate([tokens.mean(axis=0), tokens.max(axis=0)])
        logits: NDArray[np.float32] = self._head @ pooled + self._bias
        return logits
