"""Every operation, once."""
