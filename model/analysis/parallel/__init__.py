"""Spreads a search's seeded tasks over cores or a Dask cluster."""
