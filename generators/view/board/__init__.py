"""The board's part of view.yaml: its shape, its checks, and which fields it draws."""
