"""Review Items, Releases, Bookings and alerts, and what belongs in Needs You."""
