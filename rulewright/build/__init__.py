"""Builds and serves a site: runs or recalls the searches, and hands their results to the generators."""
