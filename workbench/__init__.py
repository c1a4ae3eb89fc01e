"""Legal Workbench."""
