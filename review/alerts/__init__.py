"""Alerts: telling staff by text and email that something needs a person, until it has one."""
