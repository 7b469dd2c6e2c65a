"""The network: pure torch, with no state of a request."""
