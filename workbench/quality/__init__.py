"""Gates, audit samples and reports."""
