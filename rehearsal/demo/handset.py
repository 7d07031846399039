"""A telephone in the browser. As one more party on the network, it meets the real webhooks."""

from collections import deque

from rehearsal.network import NetworkCall, Pickup, Reply
from rehearsal.people import Person


class Handset(Person):
    """Takes the next call to one number, and waits as long as it must for each typed reply."""

    def __init__(self, number: str, playing: str) -> None:
        super().__init__()
        self.number = number
        self.playing = playing
        self.call: NetworkCall | None = None
        self.replies: deque[Reply] = deque()

    @property
    def on_the_line(self) -> bool:
        return self.call is not None and self.call.ended_at is None

    def pick_up(self, call: NetworkCall) -> Pickup | None:
        self.call = call
        return Pickup.PERSON

    def reply(self, call: NetworkCall) -> Reply | None:
        return self.replies.popleft() if self.replies else None
