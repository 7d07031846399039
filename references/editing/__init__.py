"""A Practice's own edits: drafts, versions, their checks and the sign-off."""
