"""The two kinds of line that the doctor prints. Each is met if there is no remedy to give."""

from practice.readiness import Requirement


class Advice(Requirement):
    """Something that a person should look at, and that may be right as it is."""


def check(title: str, remedy: str) -> Requirement:
    return Requirement("", title, not remedy, remedy)


def advice(title: str, remedy: str) -> Advice:
    return Advice("", title, not remedy, remedy)
