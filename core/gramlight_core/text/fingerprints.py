"""Tells later whether a text is still the same, without keeping a copy of it."""

from hashlib import blake2b


def fingerprint(text: str) -> str:
    """Jobs store these, so the method is part of their file format."""
    return blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()
