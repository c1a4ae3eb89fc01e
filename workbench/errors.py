"""The errors that callers see. Each message names the thing, the cause and the next step."""


class WorkbenchError(Exception):
    """Base of every error that the workbench raises on purpose."""


class InvalidInput(WorkbenchError, ValueError):
    """An argument, setting or imported file cannot be used as it is."""


class NotFound(WorkbenchError, LookupError):
    """No such record for this caller. A forbidden record looks the same."""


class Forbidden(WorkbenchError):
    """The caller's roles do not allow this action."""


class Unreadable(WorkbenchError):
    """The file is damaged, empty, locked by a password or past a limit. Trying again will not help."""


class Unsupported(WorkbenchError):
    """The file is of a kind that holds no document, such as a video or a program."""


class Purged(Unsupported):
    """An administrator has erased this very file, so it is not stored again."""


class MissingProgram(WorkbenchError):
    """The work waits for a program or package that is not installed."""


class Unavailable(WorkbenchError):
    """A source, model, server or lock did not answer. A later try may succeed."""


class StorageError(WorkbenchError):
    """The workspace cannot be opened or written."""
