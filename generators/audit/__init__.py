"""The results of `audit`, `verify` and `odds`, in words and as pages."""
