"""Reads the product's own data files."""

from typing import Any

import yaml

from ...resources import FOLDER

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_builtin(name: str) -> Any:
    return yaml.load((FOLDER / name).read_text(encoding="utf-8"), _LOADER)
