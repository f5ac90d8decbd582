"""A file of limited size as text, in whichever encoding it was saved."""

from pathlib import Path

from charset_normalizer import from_bytes

from brawler.datafile.problem import refusal

MOST_BYTES = 1_000_000
# Every byte is a letter in cp437, which lets comments in Shift-JIS or cp1250 pass.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp437"]


def read_text(path: Path, most_bytes: int = MOST_BYTES) -> str:
    """Without any byte-order mark. Raises DataError if the file is unreadable or too large."""
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise refusal(str(path), 1, "cannot be read: it is not a file.")
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise refusal(str(path), 1, f"cannot be read: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise refusal(str(path), 1, f"the file is over {most_bytes / 1_000_000:g} MB.")
    # The sample is one byte, so that no encoding wins for making “Tank™” look more like prose.
    return str(from_bytes(raw, steps=1, chunk_size=1, threshold=10, cp_isolation=_ENCODINGS).best())
