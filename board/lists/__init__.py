"""Uploading a list: its preview, then its import."""
