"""Human judgement: marks and ratings, their scores, and studies with several raters.

Code asks the `Rubric` what it has, such as `has_spans`, and not which one it is. What must not
count is kept out of a score's sight: practice and check rows are `Trial`s in the lead's key,
neighbouring segments are `Context` and not rows, and a withdrawn mark moves to `WITHDRAWN`.
"""
