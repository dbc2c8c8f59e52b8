"""`rulewright verify`: gaps, broken invariants, lost components and games that cannot end."""
