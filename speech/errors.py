class AuthoringError(ValueError):
    """A reference file that cannot be used, in words that its editor can act on."""

    def __init__(self, line_number: int | None, cause: str) -> None:
        super().__init__(cause if line_number is None else f"Line {line_number}: {cause}")
        self.line_number = line_number
        self.cause = cause
