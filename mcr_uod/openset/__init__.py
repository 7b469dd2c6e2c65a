"""Finding what the head was not trained on: other words, attributes, unseen things and examples."""
