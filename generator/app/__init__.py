"""The front for a browser: `gen app`. Like `cli`, it only translates input and output."""

USUAL_PORT = 8517
"""The same each time if it is free, so that a tab that was left open carries on."""
