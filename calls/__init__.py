"""Calls and turns, dialling once, the turn loop, Promises, and Twilio."""
