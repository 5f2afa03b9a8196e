"""One file per metric: counts per segment, then score, evidence and working."""
