"""All that HoldFor knows of Twilio: its REST API, its webhooks and TwiML."""
