"""`python -m packc` is the `packc` command."""

from packc.cli import main

if __name__ == "__main__":
    main()
