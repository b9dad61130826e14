"""Proved sets as text, printed pages and web pages."""
