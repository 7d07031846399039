"""The Practice, its staff, patients, calendar, clock, lists and audit trail."""
