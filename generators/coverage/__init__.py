"""What `rulewright tests` writes: pytest files, cases as JSON, and the coverage page."""
