"""What people look up during a game: the rules, help at the table, and the reference sheet."""
