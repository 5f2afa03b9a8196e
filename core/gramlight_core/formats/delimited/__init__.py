"""CSV, TSV and pasted cells."""
