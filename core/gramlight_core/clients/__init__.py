"""What lasts from one job of a client to the next: terms, settings and translations.

A job holds a copy of its client's settings, so no check knows of clients. `sharing` goes through
all fields of `CheckSettings`, so a new one needs no code there.
"""
