"""Reads a setter's own pairs and ladders. `reader` says which form is tried when."""
