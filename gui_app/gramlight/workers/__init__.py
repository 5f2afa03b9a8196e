"""Slow work, in processes of its own, so that it never competes with typing."""
