"""Starts the web app. The same as `mcr-uod app`, with the same options."""

import sys

from mcr_uod.cli import main

if __name__ == "__main__":
    sys.argv.insert(1, "app")
    main()
