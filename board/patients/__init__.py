"""Finding a patient, her timeline, her Promises, and what staff record about her."""
