"""Builds the site and runs the `seg12` command. Nothing here is a public Python interface."""
