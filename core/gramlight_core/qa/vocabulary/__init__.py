"""The checks of glossary terms and spelling, which load dictionaries."""
