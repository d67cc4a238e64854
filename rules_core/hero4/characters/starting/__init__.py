"""Ways to start a character: from a ready-made, or by the guided build."""
