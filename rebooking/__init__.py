"""The Rebooking Call: its dialogue, the Envelope match and Offers."""
