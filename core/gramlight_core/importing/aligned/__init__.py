"""Jobs made from two documents whose sentences have to be aligned first."""
