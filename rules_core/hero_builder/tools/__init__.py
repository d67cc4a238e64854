"""Hero Builder's tools."""
