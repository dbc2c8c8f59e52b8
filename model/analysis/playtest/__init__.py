"""Playtests: many whole games, and what they say of balance, length, rules and choices."""
