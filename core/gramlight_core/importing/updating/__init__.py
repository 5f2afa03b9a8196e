"""Updating a job from a new version of its files.

It builds a whole new job, which the window swaps in as one step of Undo.
"""
