"""One module for each sort of decision, which reads the rules to see whether they settle it."""
