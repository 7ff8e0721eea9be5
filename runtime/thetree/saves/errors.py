"""The one error that saving and loading raise."""


class SaveError(Exception):
    """The message completes the sentence "<the folder> ..."."""
