"""The subcommands of `mcr-uod`, one module each."""
