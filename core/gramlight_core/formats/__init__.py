"""Files in, jobs out."""
