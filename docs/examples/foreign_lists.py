"""Writes a vocabulary and a referee for `gen`, such as de-words.txt and de-referee.txt.

    pip install pyspellchecker simplemma
    python foreign_lists.py de /usr/share/dict/ngerman

The vocabulary is the spelling list's commonest words, by pyspellchecker's counts. The referee is
the whole spelling list, with the inflected forms that simplemma knows.
"""

import sys
from pathlib import Path

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from spellchecker import SpellChecker

COMMONEST = 15_000
MOST_LETTERS = 8

language, path = sys.argv[1:]
entries = [entry for entry in Path(path).read_text(encoding="utf-8").split() if entry.isalpha()]

# Capitals are kept, since they mark names. They sort first, so a word written both ways has none.
spellings = {entry.lower(): entry for entry in sorted(entries)}
counts = SpellChecker(language=language).word_frequency.dictionary
known = sorted(spellings.keys() & counts.keys(), key=lambda word: (-counts[word], word))
lines = (f"{spellings[word]} {counts[word]}\n" for word in known[:COMMONEST])
Path(f"{language}-words.txt").write_text("".join(lines), encoding="utf-8")

forms = (form.lower() for form in DefaultDictionaryFactory().get_dictionary(language))
every = {word for word in (*spellings, *forms) if word.isalpha() and len(word) <= MOST_LETTERS}
Path(f"{language}-referee.txt").write_text("\n".join(sorted(every)) + "\n", encoding="utf-8")
