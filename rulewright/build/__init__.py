"""Builds and serves a site: finds the searches' results, calls the generators, and packs free play's code."""
