"""Makes one map of several mapsheets."""

from .dialog import ComposerDialog

__all__ = ["ComposerDialog"]
