"""Jobs whose rows are the cues of a translation.

A split, join or retiming changes the job's copy of the file and reads it again as a new version, so
handing back knows nothing of it. Rows that share a source cue are a `Passage`, which checks and
memories read as one. Older jobs and those that compare files have several cues in a row, which
`cut_like` parts again.
"""
