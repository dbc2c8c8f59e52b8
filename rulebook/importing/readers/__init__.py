"""A reader for each file format. Each turns a file into passages that know where they stood."""
