"""Software strings, whose sources are in a file of their own.

The source's text goes into the `ReadOptions` of its translation, which from then on is a bilingual
file like any other.
"""
