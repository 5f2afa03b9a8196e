"""The grid: a row for each listed segment, of which only those in view are laid out.

Two real editors lie over the current row.
"""
