"""Models uploads to S3 and Google Cloud Storage buckets."""

from skillscan_tui.analyzers.facts.dataflow.library.call import LibraryCall
from skillscan_tui.analyzers.facts.dataflow.values import Value, concat

_BUCKET = "bucket()"
_SCHEMES = {"Bucket": "s3://", "bucket": "gs://", "get_bucket": "gs://"}
_FILE_UPLOADS = ("upload_file", "upload_from_filename", "upload")
_DATA_UPLOADS = ("upload_fileobj", "upload_from_string", "upload_from_file", "put_object", "save")
_UPLOADS = frozenset({*_FILE_UPLOADS, *_DATA_UPLOADS, "putObject", "PutObjectCommand"})


def bucket_call(call: LibraryCall) -> Value | None:
    """Returns a bucket handle, or the reply to an upload. None if the call is neither."""
    name, is_bucket = call.via, call.receiver.ref == _BUCKET
    if name in _SCHEMES and len(call.arguments) == 1:
        return Value(ref=_BUCKET, subject=concat((Value(_SCHEMES[name]), call.arguments[0])))
    if is_bucket and name in ("blob", "file"):
        return call.receiver
    if name not in _UPLOADS:
        return None
    address = call.receiver.subject if is_bucket else None
    position = 1 if name.startswith("upload_file") and len(call.arguments) > 2 else None
    if address is None and (bucket := call.find_argument(position, "Bucket")):
        address = concat((Value("s3://"), bucket))
    if address is None:
        return None
    body = call.find_argument(None, "Body") or call.argument(
        0, "Filename", "Fileobj", "filename", "data"
    )
    if name in _FILE_UPLOADS and not call.find_argument(None, "Body"):
        body = call.recorder.read(body, call.site, name)
    return call.recorder.contact(address, call.site, name, body)
