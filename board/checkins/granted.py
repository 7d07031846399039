"""One Release on a Check-in's page, and what has come of it."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from board import progress
from board.checkins.transcript import Conversation, conversations
from board.item_rows import what_became_of
from rebooking.models import Offer, Rebooking
from review.models import Release


@dataclass(frozen=True)
class Granted:
    release: Release
    rebooking: Rebooking | None

    @cached_property
    def progress(self) -> str:
        if self.release.ended_at is None:
            return progress.of_release(self.release).detail
        return what_became_of(self.release)

    @property
    def held(self) -> timedelta:
        return timedelta(seconds=self.rebooking.held_seconds if self.rebooking else 0)

    @cached_property
    def offers(self) -> list[tuple[Offer, str]]:
        """Each with what became of it."""
        if self.rebooking is None:
            return []
        offers = list(self.rebooking.offers.order_by("pk"))
        accepted = [offer for offer in offers if offer.accepted]
        stands = self.rebooking.binding_at or not self.rebooking.finished_at
        verdicts = dict.fromkeys(accepted, "Taken back")
        if accepted and stands:
            verdicts[accepted[-1]] = "Accepted"
        return [(offer, verdicts.get(offer, "Not accepted")) for offer in offers]

    @cached_property
    def conversations(self) -> list[Conversation]:
        return conversations(self.rebooking) if self.rebooking else []
