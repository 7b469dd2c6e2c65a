"""Lets torchrun start the command line: `torchrun -m mcr_uod train ...`."""

from mcr_uod.cli import main

main()
