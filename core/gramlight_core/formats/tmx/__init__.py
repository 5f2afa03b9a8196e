"""TMX translation memories."""
