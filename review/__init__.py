"""Review Items, Releases and alerts."""
