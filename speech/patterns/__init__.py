"""The pattern language, through which every reader matches."""
