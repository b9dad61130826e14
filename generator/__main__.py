"""`python -m generator` is the `gen` command."""

from generator.cli import main

main()
