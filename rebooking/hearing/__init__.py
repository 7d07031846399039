"""What was said on the booking line: recordings, menus, reception and Offers."""
