"""What every layer shares: errors, safe writing of files, and English wording."""
