"""`python -m training` trains and scores. With `--score` it only scores the present weights."""

import sys

from references import second_reader
from speech.second_reader import base_model
from training.corpus import read_corpus
from training.scoring import score

base_model.fetch()
corpus = read_corpus()
if sys.argv[1:] != ["--score"]:
    from training.fine_tuning import save, train  # scoring needs no PyTorch

    save(train([each for each in corpus if not each.is_held_out]), second_reader.WEIGHTS)
print(*score([each for each in corpus if each.is_held_out]), sep="\n")
