"""Which parts of a page are figures, and where each belongs in the text."""
