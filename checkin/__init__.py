"""The Check-in Call: who is due, the dialogue, the scanner and its flags."""
