"""The checks that fit into one module each."""
