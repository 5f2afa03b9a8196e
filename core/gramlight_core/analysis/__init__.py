"""Statistics over stored counts and ratings."""
