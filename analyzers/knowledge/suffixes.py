"""What the ending of a file's name promises."""

MEDIA_SUFFIXES = frozenset({
    "png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "tif", "tiff", "mp3", "wav", "ogg", "mp4",
    "mov", "ttf", "otf", "woff", "woff2", "pdf",
})  # fmt: skip
TEXT_SUFFIXES = frozenset({"txt", "csv", "log"})
