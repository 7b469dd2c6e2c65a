"""Pictures, video and their metadata."""
