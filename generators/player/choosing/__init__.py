"""From a prompt to the taps that answer it."""
