"""The text audit's findings, in each form that somebody may want them."""
