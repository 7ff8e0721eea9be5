"""Words what went wrong with a save, a bundle or the disk, in the player's language."""

import errno

from packschema.causes import FileError
from thetree.saves import disk
from thetree.view.ui.kit import Kit

_OF_THE_SYSTEM = {
    errno.ENOENT: "causes.not_found",
    errno.ENOTDIR: "causes.not_a_folder",
    errno.EEXIST: "causes.not_a_folder",
    errno.EISDIR: "causes.a_folder",
    errno.EROFS: "causes.read_only",
    **dict.fromkeys(disk.FORBIDDEN, "causes.forbidden"),
    **dict.fromkeys(disk.OUT_OF_ROOM, "causes.disk_full"),
}


def cause_of(kit: Kit, error: BaseException, name: str = "") -> str:
    """Gives a clause for the `{cause}` of another text. `name` is the file's."""
    behind = error.__cause__ or error
    reason = _reason(kit, behind) if isinstance(behind, OSError) else ""
    if isinstance(error, FileError) and error.cause.key != "system":
        return kit.say(f"causes.{error.cause.key}", name=name, reason=reason, **error.cause.details)
    return reason or str(error)


def _reason(kit: Kit, error: OSError) -> str:
    return kit.say(_OF_THE_SYSTEM.get(error.errno or 0, "causes.system"), detail=error.strerror or str(error))
