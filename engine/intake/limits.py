"""Limits on how much of a skill is read. Reaching one is recorded as a gap in the ledger."""

MIB = 2**20

MAX_FILE_BYTES = 8 * MIB
# Only the head and the tail of a larger file are kept, each of this size.
HEAD_TAIL_BYTES = MIB
# The middle of such a file is read only to hash it and count its lines. These two limits are totals
# for a skill.
MAX_MIDDLE_BYTES = 512 * MIB
MAX_MIDDLE_LINES = 2_000_000

MAX_SKILL_BYTES = 64 * MIB
# A data file or a binary over the limit for a file is read whole if the skill has room for it.
# Unless it is media, each of its bytes counts this many times.
LARGE_FILE_COST = 4
# The most URLs that such files may add, since each takes kilobytes to analyse.
MAX_LARGE_FILE_URLS = 10_000
# Of what is read, this much text is analysed, so that a worker stays under 500 MB. Marks are what
# parsers make objects from: line ends, punctuation in Markdown, and keys and values in JSON.
MAX_TEXT_CHARACTERS = 24_000_000
MAX_TEXT_MARKS = 1_200_000
MAX_SKILL_ENTRIES = 10_000
MAX_SKILL_DEPTH = 64
# More entries are listed than read, so that a flood of other files cannot crowd out scripts.
MAX_LISTED_ENTRIES = 100_000
# The scripts and pages that are read with a hook, a command or an instruction file.
MAX_SUPPORTING_FILES = 1_000

# For the archives inside a skill. The limits on bytes and members are totals for the skill.
MAX_ARCHIVE_BYTES = 32 * MIB
MAX_ARCHIVE_MEMBERS = 2_000
MAX_ARCHIVE_DEPTH = 3

# For the text in a skill's PDFs. The first three are totals for the skill.
MAX_PDF_PAGES = 2_000
MAX_PDF_CHARACTERS = 4_000_000
MAX_PDF_SECONDS = 30
# The most that one stream, or the content of one page, may decompress to.
MAX_PDF_STREAM_BYTES = 32 * MIB
MAX_PDF_MEMORY_BYTES = 1024 * MIB

# Past these, a JSON file is analysed as it is written, and only a notebook is a gap.
MAX_JSON_VALUES = 300_000
MAX_JSON_DEPTH = 200

MAX_FRONTMATTER_CHARACTERS = 64 * 1024
MAX_FRONTMATTER_NODES = 10_000
MAX_FRONTMATTER_DEPTH = 64


def format_mib(size: int) -> str:
    return f"{size // MIB} MiB"


def download_limit_message(max_bytes: int) -> str:
    return f"over {format_mib(max_bytes)}, the limit for a target (max_download_mib)"
