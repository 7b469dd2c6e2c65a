"""Text: templates, the CLIP encoder and its cache."""
