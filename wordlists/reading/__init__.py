"""Reads users' files. `forms` has the table of what a word file can look like."""
