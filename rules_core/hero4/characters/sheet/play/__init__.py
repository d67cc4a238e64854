"""All that play needs from a sheet: `profile.play_profile` gives it typed, and `view` as text."""
