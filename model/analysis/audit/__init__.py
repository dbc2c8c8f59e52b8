"""`rulewright audit`: whether two readings of a question ever play differently."""
