"""Running an installation: backup, restore, doctor, health and housekeeping."""
