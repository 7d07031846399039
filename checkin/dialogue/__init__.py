"""What the Check-in Call says next, given its state and what was heard."""
