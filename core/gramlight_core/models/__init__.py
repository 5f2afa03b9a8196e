"""Models for the search and for metrics. Only those in `neural` need a download."""
