"""A Practice's edits to one file, kept apart from the shipped text so that both can move on.

An edit is kept heading by heading, as the lines that stood there and those that the Practice left.
If a new HoldFor changes the same heading, the lines added and taken are carried over to it.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple, TypedDict

# Section, then group ("" for the section's own lines), then the lines from its heading on.
Blocks = dict[str, dict[str, list[str]]]
_RULE_MARKS = ("-", "*", "•", "+", ">")


class Change(TypedDict):
    section: str
    group: str
    after: str  # the group above it, to place one that is new
    was: list[str]
    now: list[str]


class DifferentLine(NamedTuple):
    mark: str  # "+", "-", or "#" for the heading that the next lines are under
    text: str


def tidy(text: str) -> str:
    """A browser sends CRLF, and an indented quotation would not be spoken."""
    return "".join(f"{line.strip()}\n" for line in text.splitlines())


def changes_between(before: str, after: str) -> list[Change]:
    old, new = _blocks(before), _blocks(after)
    changes = []
    for section in new | old:
        old_groups, new_groups = old.get(section, {}), new.get(section, {})
        above = ""
        for group in new_groups | old_groups:
            was, now = old_groups.get(group, []), new_groups.get(group, [])
            if was != now:
                changes.append(Change(section=section, group=group, after=above, was=was, now=now))
            above = group
    return changes


def apply(changes: Iterable[Change], text: str, *, by_line: bool) -> str:
    """Without `by_line`, their block replaces ours: two wordings cannot be shuffled into one."""
    blocks = _blocks(text)
    for change in changes:
        group = change["group"]
        section = _section_of(change, blocks)
        groups = blocks.setdefault(section, {"": [f"## {section}"]})
        standing = groups.get(group, [])
        is_moved_on = by_line and standing != change["was"]
        lines = _carried_over(change, standing) if is_moved_on else change["now"]
        names = list(groups)
        if group not in names:
            above = change["after"]
            names.insert(names.index(above) + 1 if above in names else len(names), group)
        blocks[section] = {name: lines if name == group else groups[name] for name in names}
    for section, groups in blocks.items():
        # Or its groups would fall under the section above, and mean something else.
        if section and not groups.get("") and any(groups.values()):
            groups[""] = [f"## {section}"]
    kept = (lines for groups in blocks.values() for lines in groups.values() if lines)
    return "\n\n".join(map("\n".join, kept)) + "\n"


def difference(before: str, after: str) -> list[DifferentLine]:
    shown = []
    for change in changes_between(before, after):
        was, now = ([line for line in lines if line] for lines in (change["was"], change["now"]))
        lines = []
        for tag, start, end, new_start, new_end in SequenceMatcher(None, was, now).get_opcodes():
            if tag != "equal":
                lines += [DifferentLine("-", line) for line in was[start:end]]
                lines += [DifferentLine("+", line) for line in now[new_start:new_end]]
        if lines:
            shown += [DifferentLine("#", place_of(change)), *lines]
    return shown


def place_of(change: Change) -> str:
    return ": ".join(filter(None, (change["section"], change["group"]))) or "The introduction"


def _blocks(text: str) -> Blocks:
    blocks: Blocks = {"": {"": []}}
    section = group = ""
    for line in tidy(text).splitlines():
        if line.startswith("## "):
            section, group = line[3:].strip(), ""
        elif line.startswith("### "):
            group = line[4:].partition(":")[0].strip()
        blocks.setdefault(section, {}).setdefault(group, []).append(line)
    for groups in blocks.values():
        for lines in groups.values():
            while lines and not lines[-1]:
                lines.pop()
    return blocks


def _section_of(change: Change, blocks: Blocks) -> str:
    """A new HoldFor may have moved the group that they edited."""
    homes = [section for section, groups in blocks.items() if change["group"] in groups]
    has_moved = change["group"] and change["was"] and change["section"] not in homes
    return homes[0] if has_moved and len(homes) == 1 else change["section"]


def _carried_over(change: Change, standing: list[str]) -> list[str]:
    was, now = change["was"], change["now"]
    taken = set(was) - set(now) - {""}
    known = {*was, *standing, ""}
    added = [line for line in now if line not in known and not line.startswith("#")]
    if not standing:
        # We dropped the group. Their own patterns in it still need its heading and source.
        theirs = [line for line in now if line not in was or not _is_rule(line)]
        return theirs if any(map(_is_rule, added)) else []
    if not now:
        # They dropped the group. Only patterns that they have never seen bring it back.
        ours = [line for line in standing if line not in taken or not _is_rule(line)]
        return ours if any(map(_is_rule, ours)) else []
    heading = now[0] if was and now[0] != was[0] else standing[0]
    kept = [line for line in standing[1:] if line not in taken]
    # Apart, because a comment straight under a pattern is a fault.
    return [heading, *kept, *(part for line in added for part in ("", line))]


def _is_rule(line: str) -> bool:
    return line.startswith(_RULE_MARKS)
