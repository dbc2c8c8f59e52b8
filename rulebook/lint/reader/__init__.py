"""The reader: a language model proposes findings, and the program checks each against the book."""
