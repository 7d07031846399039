"""What a patient's turn means: her answer, and anything alarming."""
