"""Decoding over a StepModel, with a trace of every choice."""
