"""The check of numbers, dates and units."""
