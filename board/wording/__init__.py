"""Editing, trying, replaying and signing off the red flags and the call wording."""
