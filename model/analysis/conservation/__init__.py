"""Checks that no component is lost or duplicated."""
