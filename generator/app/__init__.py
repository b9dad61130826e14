"""The front for a browser: `gen app`. Like `cli`, it only words and calls the use cases."""
