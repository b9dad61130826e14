"""How hard a puzzle is: a score within its kind, and an effort that compares across kinds."""
