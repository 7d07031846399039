"""A local telephone network that speaks Twilio's protocol, and what runs on it."""
