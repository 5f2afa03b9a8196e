"""The workbook of queries and marked errors, as it comes back with replies.

Each row has a hidden `RowKey`, so the export leaves nothing in the job, and any row can be placed
by itself.
"""
