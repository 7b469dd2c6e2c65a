"""A user's footage, boxes and prompts, saved as they work."""
