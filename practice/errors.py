class NotAllowed(Exception):
    """An action that the rules refuse, in words for the person who tried it."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field  # the input at fault, if one is
