"""Text files, read by the line or by the paragraph."""
