"""Jobs whose rows are the cues of a translation."""
