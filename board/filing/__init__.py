"""A day's summaries, for a person to put in the clinical system."""
