"""What every layer shares: errors, safe writing of files, and small turns of English."""
