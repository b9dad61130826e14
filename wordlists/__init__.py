"""The built-in word lists, the script that rebuilds them, and the reader of users' lists."""
