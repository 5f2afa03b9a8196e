"""Filters, statistics, and the tables and charts that the window and the report both draw."""
