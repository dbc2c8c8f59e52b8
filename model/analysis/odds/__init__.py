"""`rulewright odds`: exact chances and expected length."""
