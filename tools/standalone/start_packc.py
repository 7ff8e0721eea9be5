"""Starts the frozen `packc`."""

from multiprocessing import freeze_support

from packc.cli import main

if __name__ == "__main__":
    # A worker is this same program, started again.
    freeze_support()
    main()
