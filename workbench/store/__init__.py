"""DuckDB, blobs, artifacts and migrations."""
