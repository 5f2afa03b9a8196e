"""Gettext PO catalogs."""
