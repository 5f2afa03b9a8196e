"""The report on a comparison of systems, and the scorecard, as blocks and as HTML."""
