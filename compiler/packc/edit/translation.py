"""One entry of a translation file, whatever the file's format."""

from typing import NamedTuple

from packc.analysis.source_texts import same_words


class Translation(NamedTuple):
    key: str
    text: str = ""
    source: str = ""
    """The words that it is listed under. They are empty if the file does not record them."""
    previous: str | None = None
    """If it is marked as not to be shown, the words that it was made for, or nothing if those are not known."""
    notes: tuple[str, ...] = ()
    """The translator's own comments."""

    def under(self, words: str) -> "Translation":
        """Returns it listed under these words, and marked as stale unless it was made for them."""
        if not self.text:
            return self._replace(source=words, previous=None)
        if not self.source or same_words(self.source, words):
            return self._replace(source=words)
        made_for = self.source if self.previous is None else self.previous
        return self._replace(source=words, previous=None if same_words(made_for, words) else made_for)

    @property
    def is_stale(self) -> bool:
        return bool(self.text) and self.previous is not None
