"""The use cases of work that is kept and edited: starting, making, previewing and publishing it."""
