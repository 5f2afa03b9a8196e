"""Jobs made from two documents whose sentences have to be aligned first.

Each document becomes a table with a row for each group of sentences, so the rest of the import sees
files that line up. A row's address names its sentences in the file, and `ParagraphWork` puts them
back. Regrouping changes the addresses, and gives a new version of the job.
"""
