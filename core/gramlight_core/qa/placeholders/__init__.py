"""The check of placeholders in software strings."""
