"""The lanes: where everything stands, how it is painted, and the plot that shows it."""
