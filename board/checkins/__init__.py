"""A Check-in's page: its Review Item, and all that a person can do with it."""
