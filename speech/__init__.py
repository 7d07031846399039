"""Reading speech: words, clauses, patterns and times. It is pure, and knows nothing of HoldFor."""
