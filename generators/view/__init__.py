"""view.yaml: its shape, its checks, and the names and looks that it gives."""
