"""What every page needs: the templates, a game's collection of files, and writing the site safely."""
