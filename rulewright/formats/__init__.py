"""Readers of the file formats that people type or export. Each keeps line numbers for its errors."""
