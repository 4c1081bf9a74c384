"""How much of a skill is read. Reaching a limit is a gap in the ledger."""

MIB = 2**20

FILE_BYTES = 8 * MIB
# Of a larger file, this much is kept from each end.
END_BYTES = MIB
# The part between the ends is read only to hash it and count its lines. Both are for a skill.
MIDDLE_BYTES = 512 * MIB
MIDDLE_LINES = 2_000_000

SKILL_BYTES = 64 * MIB
SKILL_ENTRIES = 10_000
SKILL_DEPTH = 64
# More entries are listed than read, so that scripts are found among a flood of other files.
LISTED_ENTRIES = 100_000

ARCHIVE_BYTES = 32 * MIB
ARCHIVE_MEMBERS = 2_000
ARCHIVE_DEPTH = 3

FRONTMATTER_CHARACTERS = 64 * 1024
FRONTMATTER_NODES = 10_000
FRONTMATTER_DEPTH = 64


def mib(size: int) -> str:
    return f"{size // MIB} MiB"


def over_download_limit(max_bytes: int) -> str:
    return f"over {mib(max_bytes)}, the limit for a target (max_download_mib)"
