"""What a dialog shows: text or a conversation, a face, a picture, and choices."""

from dataclasses import dataclass, field

from thetree.view.transcript import Conversation
from thetree.view.ui.kit import Ink
from thetree.view.ui.widgets import Act, Widget


@dataclass(frozen=True)
class DialogOption:
    text: str
    act: Act = field(compare=False)
    details: tuple[tuple[str, Ink], ...] = ()
    """Its cost, and what would come of it."""
    refusal: str = ""
    taken_before: bool = False


@dataclass(frozen=True)
class DialogPage:
    title: str
    text: str = ""
    portrait: str | None = None
    speaker: str = ""
    """Whoever has a name is shown, by their portrait, or else their figure, or else the stand-in."""
    extra: Widget | None = None
    choices: tuple[DialogOption, ...] = ()
    carry_on: DialogOption | None = None
    """The plain way out of a page that asks nothing."""
    figure: str | None = None
    picture: str | None = None
    conversation: Conversation | None = None
    """If there is one, it is shown in place of `text`."""
    source_id: str = ""
    """It tells an event's page from another that reads the same, and changes at each answer."""

    @property
    def opening(self) -> str:
        """Its title and first words, which stay the same all through a conversation."""
        lines = (self.conversation.earlier or self.conversation.latest)[:1] if self.conversation else ()
        return " ".join([self.title, *(lines[0].paragraphs if lines else [self.text])])
