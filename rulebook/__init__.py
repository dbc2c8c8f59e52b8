"""The written rules: the prose, the open questions, and reading the files that people type."""
