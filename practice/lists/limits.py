"""How large a list may be, and how one is refused."""

from collections.abc import Mapping, Sequence

MAX_BYTES = 50 * 1024 * 1024
MAX_REQUEST_BYTES = MAX_BYTES + 1024**2  # an upload, with the form around it
MAX_ROWS = 200_000
EXPORT_LESS = "Export fewer days, or only the columns that HoldFor needs."

# Each question, with its answers.
QUESTIONS = {
    "names": {
        "first-name-first": "First name first, as in ADA FINCH",
        "surname-first": "Surname first, as in FINCH ADA",
    },
    "dates": {
        "day-first": "Day first: 03/01 is 3 January",
        "month-first": "Month first: 03/01 is 1 March",
    },
}


class ListRefused(Exception):
    """Nothing in the file can be used.

    Where choosing columns would mend that, `headings` holds the file's headings, and `columns`
    those already taken for a field.
    """

    def __init__(
        self, cause: str, headings: Sequence[str] = (), columns: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.headings = tuple(headings)
        self.columns = dict(columns or {})


class ReadsTwoWays(ListRefused):
    """The file can be read once `question`, a key of QUESTIONS, is answered among the choices."""

    def __init__(self, cause: str, question: str) -> None:
        super().__init__(cause)
        self.question = question


def too_large() -> ListRefused:
    return ListRefused(f"The file is larger than {MAX_BYTES // 1024**2} MB. {EXPORT_LESS}")


def too_many_rows() -> ListRefused:
    return ListRefused(f"The file has more than {MAX_ROWS:,} rows. {EXPORT_LESS}")
