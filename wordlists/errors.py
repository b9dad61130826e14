"""The error that reading a user's file raises."""


class WordFileError(Exception):
    """A file that cannot be read as words. The message names the cause and the way out."""
