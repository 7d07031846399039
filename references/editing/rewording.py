"""Changing one spoken line, and leaving the rest of its file alone."""

from practice.errors import NotAllowed
from practice.models import Staff
from references.editing import drafts
from references.editing.versions import edition_at
from references.editing.wording_checks import line_faults
from references.loader import CALL_TASK, shipped_texts
from references.models import Version
from references.script import parse_script


def reword(
    file: str, name: str, words: str, *, start: Version | None, reason: str, by: Staff
) -> Version:
    """Where the line is repeated in its `.again` wording, that follows it."""
    text, shipped = edition_at(start).texts[file], shipped_texts()[file]
    script = parse_script(text)
    was, changed = script[name].text, {name: words}
    if words == was:
        raise NotAllowed("These are the words that it has already.", "words")
    if (again := script.get(f"{name}.again")) and was in again.text:
        changed[f"{name}.again"] = again.text.replace(was, words)
    for each, said in changed.items():
        if causes := line_faults(each, said, parse_script(shipped), to_patient=file == CALL_TASK):
            raise NotAllowed(" ".join(f"This line {cause}" for cause in causes), "words")
        text = _with_words(text, each, said, shipped)
    return drafts.save_edit(file, text, start=start, reason=reason, by=by)


def _with_words(text: str, name: str, words: str, shipped: str) -> str:
    """HoldFor's own words are put back just as they are laid out, so that upgrades reach them."""
    ours = parse_script(shipped)[name]
    if words == ours.text:
        quotation = [shipped.splitlines()[at] for at in _quotation(shipped, name)]
    else:
        for fixed in ours.fixed:
            words = words.replace(fixed, f"**{fixed}**", 1)
        quotation = [f"> {words}"]
    lines, places = text.splitlines(), _quotation(text, name)
    lines[places[0] : places[-1] + 1] = quotation
    return "\n".join(lines)


def _quotation(text: str, name: str) -> list[int]:
    """The places of the lines that hold its words."""
    lines, places = text.splitlines(), []
    for at in range(parse_script(text)[name].line_number, len(lines)):
        if lines[at].startswith("#"):
            break
        if lines[at].startswith(">"):
            places.append(at)
    return places
