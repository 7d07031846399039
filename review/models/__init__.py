from review.models.alerts import Alert
from review.models.bookings import Booking
from review.models.items import (
    Assignment,
    Attention,
    MissedFlag,
    ReviewItem,
    StaffCall,
    Standing,
    TurnedOut,
)
from review.models.releases import Release

__all__ = [
    "Alert",
    "Assignment",
    "Attention",
    "Booking",
    "MissedFlag",
    "Release",
    "ReviewItem",
    "StaffCall",
    "Standing",
    "TurnedOut",
]
