"""What a batch's ZIP and a data set's NPZ share."""

from zipfile import ZipInfo


def zip_entry(name: str) -> ZipInfo:
    """With a fixed date and system, so that the same mazes give the same bytes everywhere."""
    entry = ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o100644 << 16
    return entry
