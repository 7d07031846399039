"""Fine-tunes the encoder's six layers and a linear head. Its word embeddings stay as they are."""

import random
import sys
from pathlib import Path

import numpy as np
import onnx
import torch
from tokenizers import Tokenizer
from transformers import BertModel

from speech.second_reader import base_model
from speech.second_reader.classifier import bare_words
from training.corpus import LABELS, Example, one_pass

# The model that the ONNX file was made from.
SOURCE, SOURCE_REVISION = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
)
SEED, PASSES, BATCH = 1, 4, 32
LEARNING_RATE, HEAD_LEARNING_RATE = 1e-4, 1e-3
SMOOTHING = 0.02  # the labels are a model's, and some are wrong
LOST_WORDS = 0.04  # as a recogniser loses them
# Seven bits, as in the base file: with eight, sums overflow on processors without VNNI.
LARGEST_WEIGHT = 64


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = BertModel.from_pretrained(
            SOURCE, revision=SOURCE_REVISION, add_pooling_layer=False
        )
        self.encoder.embeddings.requires_grad_(False)
        self.head = torch.nn.Linear(2 * self.encoder.config.hidden_size, len(LABELS))

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        is_token = (ids != 0).unsqueeze(-1)
        tokens = self.encoder(ids, attention_mask=is_token.squeeze(-1)).last_hidden_state
        mean = (tokens * is_token).sum(1) / is_token.sum(1)
        highest = tokens.masked_fill(~is_token, -1e4).max(1).values
        return self.head(torch.cat([mean, highest], dim=1)).float()


def train(examples: list[Example]) -> Network:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # sums then come in one order
    chance = random.Random(SEED)
    batches = [batch for _ in range(PASSES) for batch in _batches(examples, chance)]
    network = Network().train()
    rates = [LEARNING_RATE, HEAD_LEARNING_RATE]
    parts = (network.encoder.encoder, network.head)
    optimiser = torch.optim.AdamW([{"params": part.parameters()} for part in parts], fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        rates,
        len(batches),
        pct_start=0.1,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    for number, (ids, wanted) in enumerate(batches, 1):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            logits = network(ids)
        smoothed = wanted * (1 - SMOOTHING) + SMOOTHING / 2
        torch.nn.functional.binary_cross_entropy_with_logits(logits, smoothed).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if number % 100 == 0:
            print(f"{number} of {len(batches)} batches", file=sys.stderr, flush=True)
    return network.eval()


def _batches(examples: list[Example], chance: random.Random) -> list[tuple[torch.Tensor, ...]]:
    """Lines of a length go together, so that little of the work is on padding."""
    tokenizer = Tokenizer.from_file(str(base_model.checked_file(base_model.TOKENIZER, None)))
    tokenizer.no_padding()
    rows = []
    for each in one_pass(examples, chance):
        words = bare_words(each.text)
        kept = [word for word in words if len(words) < 12 or chance.random() > LOST_WORDS]
        rows.append((torch.tensor(tokenizer.encode(" ".join(kept)).ids), each.targets))
    rows.sort(key=lambda row: len(row[0]) + 6 * chance.random())
    batches = []
    for at in range(0, len(rows), BATCH):
        ids, labels = zip(*rows[at : at + BATCH], strict=True)
        padded = torch.nn.utils.rnn.pad_sequence(list(ids), batch_first=True)
        batches.append((padded, torch.tensor(labels)))
    chance.shuffle(batches)
    return batches


def save(network: Network, file: Path) -> None:
    """Under the names, and in the form, that the base ONNX file holds them in."""
    trained = network.encoder.state_dict()
    graph = onnx.load(base_model.checked_file(base_model.MODEL, None)).graph
    weights = {
        each.name: trained[each.name].numpy()
        for each in graph.initializer
        if each.name.startswith("encoder.layer.")
    }
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            layer = node.name.strip("/").rpartition("/")[0].replace("/", ".")
            matrix = trained[f"{layer}.weight"].numpy().T
            scale = np.abs(matrix).max(axis=0) / LARGEST_WEIGHT
            name = node.input[1].removesuffix("_quantized")
            weights[f"{name}_quantized"] = np.round(matrix / scale).astype(np.int8, order="C")
            weights[f"{name}_scale"] = scale
    weights |= {f"head.{name}": each.numpy() for name, each in network.head.state_dict().items()}
    weights["head.labels"] = np.array(LABELS)
    np.savez_compressed(file, allow_pickle=False, **weights)
