"""The job under review: its texts and the edits beside them."""
