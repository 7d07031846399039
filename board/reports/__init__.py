"""What HoldFor did over a period, as tables and as CSV."""
