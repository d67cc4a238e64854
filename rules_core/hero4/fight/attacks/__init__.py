"""One attack, from its declaration to where the target lands."""
