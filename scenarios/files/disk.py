"""Bytes from and to the disk, with failures in plain words."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ..model.errors import ScenarioError

MAX_BYTES = 64 * 2**20

_CAUSES = {
    errno.EACCES: "you do not have permission",
    errno.EPERM: "you do not have permission",
    errno.EROFS: "the disk is read-only",
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is used up",
    errno.ENOENT: "its folder does not exist",
    errno.ENOTDIR: "its folder does not exist",
    errno.ENAMETOOLONG: "its name is too long",
}


def _cause(error: OSError | ValueError) -> str:
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    return "its name holds a character that no file's name can"


def read_bytes(path: Path | str) -> bytes:
    try:
        status = Path(path).stat()
        _check_is_file(status)
        if status.st_size > MAX_BYTES:
            raise ScenarioError(f"the file is too large; the limit is {MAX_BYTES // 2**20} MB")
        return Path(path).read_bytes()
    except ScenarioError as error:
        raise ScenarioError(error.message, path) from None
    except FileNotFoundError:
        raise ScenarioError("there is no such file; check its name and folder", path) from None
    except (OSError, ValueError) as error:
        raise ScenarioError(f"the file cannot be read, because {_cause(error)}", path) from None


def write_atomically(path: Path | str, data: bytes) -> None:
    """Whenever the program stops, the file is either as it was or complete."""
    write_together({Path(path): data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """All of the files or none. The first, which may name the others, goes last."""
    with ExitStack() as tidy, ExitStack() as undo:
        drafts = []
        for path, data in files.items():
            with _writing(path):
                target = Path(os.path.realpath(path))  # replacing a link would cut it
                draft = _beside(target)
                tidy.callback(_remove, draft)
                _fill(draft, data, _permissions(target))
                drafts.append((path, draft, target))
        for path, draft, target in reversed(drafts[1:]):
            with _writing(path):
                old = _beside(target)
                tidy.callback(_remove, old)
                if target.exists():
                    shutil.copy2(target, old)
                draft.replace(target)
                undo.callback(_put_back, old, target)
        for path, draft, target in drafts[:1]:
            with _writing(path):
                draft.replace(target)
        undo.pop_all()


def _beside(target: Path) -> Path:
    """Not from `tempfile`, whose files are private whatever the user's umask says."""
    return target.with_name(f".defilade-{secrets.token_hex(8)}.tmp")


def _put_back(old: Path, target: Path) -> None:
    with _writing(target):
        if old.exists():
            old.replace(target)
        else:
            target.unlink()


@contextmanager
def _writing(path: Path | str) -> Iterator[None]:
    try:
        yield
    except ScenarioError as error:
        raise ScenarioError(error.message, path) from None
    except (OSError, ValueError) as error:
        advice = "save it somewhere else"
        if isinstance(error, PermissionError):  # which is also how Windows says that a file is in use
            advice = f"close any program that has it open, or {advice}"
        raise ScenarioError(f"the file cannot be written, because {_cause(error)}; {advice}", path) from None


def _check_is_file(status: os.stat_result) -> None:
    if not stat.S_ISREG(status.st_mode):
        what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
        raise ScenarioError(f"this is {what}; give the name of a file")


def _permissions(target: Path) -> int | None:
    """Those of the file that is about to be replaced, if there is one."""
    try:
        status = target.stat()
    except FileNotFoundError:
        return None
    _check_is_file(status)
    # A rename needs only the folder's permission, so it would not honour the file's.
    if not (status.st_mode & 0o222 and os.access(target, os.W_OK)):
        raise ScenarioError("the file is read-only; make it writable, or save under another name")
    return stat.S_IMODE(status.st_mode)


def _fill(draft: Path, data: bytes, permissions: int | None) -> None:
    with draft.open("xb") as file:
        if permissions is not None:
            with suppress(OSError):  # memory sticks and some shared disks have none
                draft.chmod(permissions)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()
