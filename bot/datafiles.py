"""Where the rule tables, help pages and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# The wheel carries `data/` inside the package; a checkout has it at the top level.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
