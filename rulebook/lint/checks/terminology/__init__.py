"""The checks on a book's names for things."""
