"""The check for a negation that was lost or added."""
