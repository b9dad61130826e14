"""The mathematics of word ladders. It takes plain collections of words and does no I/O."""
