"""Adds what the pages need in order to run with no network: libraries, Python and the service worker."""
