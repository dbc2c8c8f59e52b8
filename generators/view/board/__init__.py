"""The board's part of view.yaml: its checks, and which fields it draws."""
