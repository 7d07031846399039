"""Signing in, your own account, and the Practice's logins."""
