from review.models.alerts import Alert
from review.models.bookings import Booking
from review.models.items import (
    Attention,
    MissedFlag,
    ReviewItem,
    StaffCall,
    Standing,
    Taking,
    TurnedOut,
)
from review.models.releases import Release

__all__ = [
    "Alert",
    "Attention",
    "Booking",
    "MissedFlag",
    "Release",
    "ReviewItem",
    "StaffCall",
    "Standing",
    "Taking",
    "TurnedOut",
]
