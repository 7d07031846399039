"""Everything that users wait for, measured beside a baseline. See docs/speed.md."""
