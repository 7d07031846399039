"""A small sentence classifier that runs on this machine. It sorts words, and generates none."""
