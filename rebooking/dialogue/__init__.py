"""What the Rebooking Call says next, given its state and what was heard."""
