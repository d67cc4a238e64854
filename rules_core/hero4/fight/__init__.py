"""A fight in progress: who is in it, whose Phase it is, and what each action does."""
