"""Passes that mend and structure the passages, whatever format they were read from."""
