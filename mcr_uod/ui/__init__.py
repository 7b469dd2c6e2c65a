"""The web app: a Gradio page, and the routes that its panels call."""
