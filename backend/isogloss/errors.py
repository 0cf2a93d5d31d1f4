"""Errors that are the user's to fix. Each message names the cause and the remedy."""


class IsoglossError(Exception):
    """Shown by commands and pages as a message, without a traceback."""


class InputError(IsoglossError):
    """A text, file or option cannot be used."""


class AtlasError(IsoglossError):
    """An atlas is missing, damaged or lacks what was asked of it."""


class UnsupportedError(IsoglossError):
    """A corpus is too small for a stage, or of the wrong kind. The build says so and goes on."""


class SourceError(IsoglossError):
    """A source cannot be downloaded, or is not the pinned one."""
