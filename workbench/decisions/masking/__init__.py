"""The parts of the anonymizer: what marks a stretch of text, and what is written in its place."""
