"""Running the network on pictures."""
