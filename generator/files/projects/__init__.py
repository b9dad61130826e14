"""Work in progress, as ordinary files in one folder that nothing may reach out of."""
