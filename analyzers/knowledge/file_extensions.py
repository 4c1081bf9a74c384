"""File extensions that suggest harmless content: media and plain text."""

MEDIA_SUFFIXES = frozenset({
    "png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "tif", "tiff", "mp3", "wav", "ogg", "mp4",
    "mov", "ttf", "otf", "woff", "woff2", "pdf",
})  # fmt: skip
TEXT_SUFFIXES = frozenset({"txt", "csv", "log"})
