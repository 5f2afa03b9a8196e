"""The two editors and their highlights."""
