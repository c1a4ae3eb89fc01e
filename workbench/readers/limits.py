"""The sizes past which a file is refused. They lie well above what firms have, and stop files built to exhaust."""

from workbench.errors import Unreadable

FILE_BYTES = 2 * 2**30
UNPACKED_BYTES = 2 * 2**30
XML_BYTES = 512 * 2**20
PAGES = 20_000
PIXELS = 170_000_000
MEMBERS = 100_000
CELLS = 20_000_000
NESTING = 10


def within(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise Unreadable(f"it has {amount:,} {unit}, and the limit is {limit:,}. Split it into smaller files")
