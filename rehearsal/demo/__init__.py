"""A working practice to try, with invented patients, on the rehearsal network."""
