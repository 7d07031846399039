"""Setting a Practice up: the first-run page and the checklist."""
