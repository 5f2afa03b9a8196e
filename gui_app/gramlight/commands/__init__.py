"""What the user can ask for by menu or key."""
