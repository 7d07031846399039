import tracemalloc
from itertools import pairwise, product

from references.editing.draft_checks import faults_in
from references.loader import RED_FLAGS, shipped, shipped_texts


def test_thirty_classes_that_each_double_the_last_are_refused_in_little_memory():
    names = [f"OWN-{first}{second}" for first, second in product("ABCDE", "ABCDEF")]
    classes = [f"- {names[0]}: itch, ache", *(f"- {b}: {a} {a}" for a, b in pairwise(names))]
    lines = "\n".join([*classes, f"- {names[-1]}", "- heart attack*,"])
    texts = shipped_texts()
    shipped()
    tracemalloc.start()
    [fault] = faults_in(RED_FLAGS, texts[RED_FLAGS].replace("- heart attack*,", lines, 1), texts)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "more than 5,000 parts" in str(fault)
    assert peak < 100 * 1024**2
