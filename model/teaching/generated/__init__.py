"""What is made without an author: `sample` plays games, `stages` orders the rules, and `lessons` shows each at work."""
