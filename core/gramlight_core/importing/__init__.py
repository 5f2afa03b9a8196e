"""From files to a job: their shapes, the roles of their columns, and how their rows are joined."""
