"""What lasts from one job of a client to the next: terms, settings and translations."""
