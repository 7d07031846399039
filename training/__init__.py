"""Trains the second reader. `make reader` runs it. None of it is installed with HoldFor."""
