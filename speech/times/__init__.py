"""Days and clock times as people say them: the one reader, and the one speaker."""
