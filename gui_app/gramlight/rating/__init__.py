"""The view in which outputs are marked and rated."""
