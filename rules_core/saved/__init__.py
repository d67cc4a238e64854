"""Saved documents of every format: files, backups and the step from one version to the next."""
