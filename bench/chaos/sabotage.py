"""Broken copies of the package, to show that the checker can fail."""

import shutil
from collections.abc import Iterable
from pathlib import Path

_PROJECT = Path(__file__).parents[2]

# The file, what it says, and what the copy says instead.
SABOTAGES = {
    "overwrite": ("store/lua/commit.lua", "if head ~= terms.parent then", "if false then"),
    "forget": ("store/lua/commit.lua", "if kept == change then", "if false then"),
    "leak": ("game/gate.py", "if seat in event.backers:", "if event.backers:"),
    "miscount": ("hub/crowd_scores.py", "picks[: self.round]", "picks[1 : self.round]"),
    "misrank": ("store/commits.py", "result.scores[0]", "result.scores[1]"),
}


def broken_copy(folder: Path, names: Iterable[str]) -> Path:
    """Returns the folder to import it from."""
    package = shutil.copytree(_PROJECT / "server" / "oichokabu", folder / "server" / "oichokabu")
    (folder / "client").symlink_to(_PROJECT / "client")
    for name in names:
        file, sound, broken = SABOTAGES[name]
        source = (package / file).read_text("utf-8")
        if sound not in source:
            raise LookupError(f"{file} no longer has {sound!r}.")
        (package / file).write_text(source.replace(sound, broken), "utf-8")
    return package.parent
