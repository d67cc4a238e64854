"""A Power as one line of text: reading it as players write it, and writing it so that it reads back."""
