"""The results of `playtest`, in the terminal and as a page of charts."""
