"""The authored files, as shipped."""

from functools import cache
from importlib.resources import files


@cache
def shipped_text(name: str) -> str:
    return files("references").joinpath(name).read_text("utf-8")
