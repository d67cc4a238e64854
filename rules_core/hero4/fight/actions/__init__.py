"""What the table can do. A module here lists its actions in `ACTIONS`."""
