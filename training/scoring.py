"""The trained reader's verdicts on the part of the corpus that it never saw."""

from collections import Counter
from collections.abc import Iterator

from references import second_reader
from references.second_reader import Verdict
from training.corpus import LABELS, Example


def score(held_out: list[Example]) -> Iterator[str]:
    """Through onnxruntime, as a call would read them. The rows of a Markdown table."""
    reader = second_reader.installed()
    if reader is None:
        raise SystemExit(second_reader.why_missing())
    read = [(each, reader.read(each.text)) for each in held_out]
    yield f"| Label | Lines | {' | '.join(verdict.capitalize() for verdict in Verdict)} |"
    yield "|---" * (2 + len(Verdict)) + "|"
    for label in LABELS:
        for has_it in (True, False):
            given = Counter(
                getattr(got, label) for each, got in read if (label in each.labels) == has_it
            )
            shares = " | ".join(f"{given[verdict] / given.total():.1%}" for verdict in Verdict)
            yield f"| {'' if has_it else 'not '}`{label}` | {given.total():,} | {shares} |"
