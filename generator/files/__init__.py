"""The puzzle file, book.toml, and the one writer."""
