"""Draws the two calls' state diagrams by playing replies to the dialogues: `make diagrams`."""

import re
from collections import defaultdict
from copy import copy, deepcopy
from pathlib import Path

from checkin.questions import NAMES, REPLIES
from tests.checkin.pure_call import PureCall, task_for
from tests.rebooking.booking_line import HELLO, OFFER, play

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
ANY = "any_question"

AT_ANY_QUESTION = {
    "a Stop Condition": ["I have a pain in my chest"],
    "a Doubt": ["Something's not right"],
    "asks for a person": ["0"],
    "opts out": ["Don't ring me again"],
    "puts it off": ["Can you ring me later?"],
    "names a time": ["Ring me at two"],
}
AT_THE_GREETING = {
    "voicemail": ["Please leave a message after the tone"],
    "someone else": ["No, she's out"],
    "news of a death": ["She passed away"],
}
FROM_THE_LINE = {
    "a person": [HELLO],
    "closed": ["The surgery is now closed."],
    "wrong number": ["You've got the wrong number."],
    "hold limit": [""] * 100,
    "put on hold": ["I'll just put you on hold."],
    "an Offer inside": [OFFER],
    "a slot that may not be on offer": [f"{OFFER} Easy to remember."],
    "a plain yes": ["Yes."],
    "a no": ["No."],
    "has one already": ["She's already got one."],
    "confirmed": ["That's booked."],
    "withdrawn": ["Sorry, that's just gone."],
    "nothing free": ["We're fully booked.", ""],
    "refuses": ["We can't book for someone else."],
    "goodbye": ["Thanks, bye."],
}


def checkin_edges():
    def state(call):
        return call.asking or call.state.outcome

    def after(call, replies):
        twin = copy(call)
        twin.state, twin.turns, twin.steps = deepcopy(call.state), [*call.turns], [*call.steps]
        return twin.say(*replies)

    def replies_to(question):
        keys = REPLIES[question].keys
        own = {value: [key] for key, value in keys.items()} or {"anything else": [""]}
        if question == "worry":
            own = {"her words, or no": ["No"]}
        if question == "greeting":
            own |= AT_THE_GREETING
        return own | (AT_ANY_QUESTION if question == NAMES[0] else {})

    edges = set()
    for medication_changed in (True, False):
        for source, label, target in explore(
            PureCall(task_for(medication_changed)), state, after, replies_to, REPLIES
        ):
            if source == "doubt" and label == "no":
                target = ANY
            edges.add((ANY if label in AT_ANY_QUESTION else source, label, target))
    # Whoever is asked whether she heard has just had the Safety Line.
    return {tuple(re.sub("^understood$", "safety_line", each) for each in e) for e in edges}


def rebooking_edges():
    def state(call):
        if not call.listening:
            return call.outcome
        if call.state.checking:
            return "checking"
        if call.state.slot:
            return "confirmed" if call.state.confirmed else "accepted"
        return call.state.phase

    def after(call, replies):
        return deepcopy(call, {id(call.brief): call.brief}).hear(*replies)

    def replies_to(name):
        wanted = {
            "holding": ("a person", "closed", "hold limit"),
            "talking": (
                "wrong number",
                "put on hold",
                "an Offer inside",
                "a slot that may not be on offer",
                "has one already",
                "nothing free",
                "refuses",
            ),
            "checking": ("a plain yes", "a no"),
            "accepted": ("confirmed", "withdrawn", "refuses"),
            "confirmed": ("withdrawn", "goodbye"),
        }
        return {label: FROM_THE_LINE[label] for label in wanted[name]}

    live = ("holding", "talking", "checking", "accepted", "confirmed")
    return set(explore(play(), state, after, replies_to, live))


def explore(first, state, after, replies_to, live):
    yield "[*]", "", state(first)
    reached = {state(first): first}
    queue = [state(first)]
    for source in queue:
        for label, replies in replies_to(source).items():
            call = after(reached[source], replies)
            target = state(call)
            if target != source:
                yield source, label, target
            if target in live and target not in reached:
                reached[target] = call
                queue.append(target)


def mermaid(edges):
    labels = defaultdict(list)
    for source, label, target in sorted(edges):
        labels[source, target].append(label)
    arrows = [
        f"    {source} --> {target}: {', '.join(said)}".removesuffix(": ")
        for (source, target), said in labels.items()
    ]
    return "\n".join(["```mermaid", "stateDiagram-v2", *arrows, "```"])


def redrawn():
    page = PAGE.read_text()
    for name, edges in {"checkin": checkin_edges(), "rebooking": rebooking_edges()}.items():
        start, end = f"<!-- {name} -->", f"<!-- /{name} -->"
        before, after = page.split(start)[0], page.split(end)[1]
        page = f"{before}{start}\n{mermaid(edges)}\n{end}{after}"
    return page


def test_redraw():
    PAGE.write_text(redrawn())
    assert "stateDiagram" in PAGE.read_text()
