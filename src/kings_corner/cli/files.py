"""Records on disk."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from kings_corner.cli.errors import CommandError
from kings_corner.engine import Record, RecordError
from kings_corner.engine.record import MAX_RECORD_BYTES


def data_folder() -> Path:
    return user_data_path("kings-corner", appauthor=False)


def read_record(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            return Record.loads(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from None


def read_saved_game(path: Path) -> Record | None:
    """The record at a path, or None where there is no file yet, or an empty one."""
    with suppress(OSError):
        if not (path.exists() or path.is_symlink()) or (path.is_file() and not path.stat().st_size):
            return None
    return read_record(path)


def write_record(path: Path, record: Record) -> None:
    """Replace the file in one step, so that a crash or a full disk leaves the last good save."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(record.dumps())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise CommandError(f"Cannot save to {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
