"""How hard a puzzle is: a modelled solver's effort, and the score that follows from it."""
