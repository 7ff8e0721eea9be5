"""What an exported workbook holds, and its limits."""

KEY = "key"
STALE = "stale"
"""The column that lists the languages whose translation of the row is stale."""
WAS = "source before"
CONTEXT = "context"
AS_EXPORTED = "as exported"
"""A hidden copy of the rows, by which an import tells an edit from a change in the pack."""

MAX_BYTES = 32 * 2**20
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_SHEETS = 32
MAX_ROWS = 100_000
MAX_COLUMNS = 256
MAX_CELLS = 1_000_000
MAX_ELEMENTS = 4 * MAX_CELLS
"""The XML elements in all parts. Each costs time and memory, even if it holds nothing."""
MAX_CELL_LENGTH = 32_767
"""Excel's own limit."""
