"""The workbook of queries and marked errors, as it comes back with replies."""
