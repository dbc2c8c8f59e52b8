"""Searches over a model. The core never imports them."""
