"""Word lists, and words and rows as people give them."""
