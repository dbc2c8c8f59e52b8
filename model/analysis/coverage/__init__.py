"""`rulewright tests`: finds a game for each rule, reading, transition and ending."""
