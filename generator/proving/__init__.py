"""The check of one puzzle, and the gate that a set passes before it is rendered."""
