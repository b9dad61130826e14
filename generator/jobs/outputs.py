"""The files that go beside a PDF."""

from pathlib import Path


def key_path(output: Path) -> Path:
    """Where answers go when they are separate."""
    return output.with_name(f"{output.stem}-answers.pdf")


def reprint_path(output: Path) -> Path:
    """Where a preset book keeps the book.toml that typesets its saved puzzles again."""
    return output.with_name(f"{output.stem}-reprint.toml")


def puzzles_path(output: Path, section: int | None = None) -> Path:
    """Where a book's new puzzles are kept, or those of one numbered section."""
    return output.with_name(f"{output.stem}{f'-{section}' if section else ''}.json")
