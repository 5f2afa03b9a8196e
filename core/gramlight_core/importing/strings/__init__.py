"""Software strings, whose sources are in a file of their own."""
