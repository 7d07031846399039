"""The one way in which the network says no."""


class TwilioError(Exception):
    """A refusal under one of Twilio's error codes. `status` is its HTTP status over REST."""

    def __init__(self, code: int, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
