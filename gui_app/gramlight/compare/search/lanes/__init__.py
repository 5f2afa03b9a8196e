"""The lanes: where everything stands, how it is painted, and the plot that shows it.

`Columns` chooses the places that fit, and `Layout` gives each label a box. Neither uses a widget,
so the plot, a saved picture and `gramlight beam` paint the same thing.
"""
