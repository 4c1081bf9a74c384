"""The short BLAKE2 hash used for fingerprints, digests and cache keys."""

from hashlib import blake2b


def short_hash(*parts: str) -> str:
    return blake2b("\0".join(parts).encode("utf-8", "surrogatepass"), digest_size=10).hexdigest()
