"""The property `keeps-secrets`: what a seat is shown must not depend on what is hidden from it (non-interference)."""
