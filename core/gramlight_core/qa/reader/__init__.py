"""The second reader: a language model that points at errors, and is not trusted.

A `SecondReader` builds a `Question` and looks up its answer, and only `asking` sends. The job
stores an answer as it came, and `answer` examines it at each use, so one from a stranger's job gets
no more trust. An answer quotes its texts, so it is dropped when they go.
"""
