"""The audit trail, the retention period, and one patient's data."""
