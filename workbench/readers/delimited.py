"""CSV and TSV, with whichever separator the file uses. Every cell stays as it was typed."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from workbench.readers.builder import Builder
from workbench.readers.plain import decode
from workbench.readers.source import Source
from workbench.schema.artifact import Artifact

SEPARATORS = "\t;|,"  # a tie goes to the first, since a comma may also be a decimal mark
EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)


def _evenness(text: str, separator: str) -> int:
    """How many of the first rows have the same number of cells; title rows above the table do no harm."""
    rows = islice(csv.reader(io.StringIO(text[:100_000]), delimiter=separator), 200)
    return max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)


def read(source: Source) -> Artifact:
    text = decode(source.data)
    if hint := EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(SEPARATORS, key=lambda tried: _evenness(text, tried))
    builder = Builder()
    builder.add_table(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
    return builder.finish("csv", "text/csv")
