"""A site's pages and files, and writing them safely."""
