"""Where XLIFF and each translation tool keep states, locks, tags, revisions and matches."""
