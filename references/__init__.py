"""The authored files, their loader and versions, and the pattern language."""
