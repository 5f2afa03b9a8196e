"""The Compare view: two editors, their scores and the beam search.

The editor gives its text to the `Document`. `LiveScores` works out the quick scores at once and
asks workers for the rest, so a score is always that of the text on screen. While the view is hidden
it does not search or paint, but its editors still load the texts, as a script may use them.
"""
