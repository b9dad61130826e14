"""The CP-SAT models, which prove what graph search screens. Importing them loads OR-Tools."""
