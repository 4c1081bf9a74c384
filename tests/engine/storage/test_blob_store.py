from skillscan_tui.engine.storage.blob_store import BlobStore


def test_a_cache_stays_within_its_bound(tmp_path):
    store = BlobStore(tmp_path, max_bytes=256 * 250)
    for number in range(9):
        store.write(f"aa{number}", bytes(100))
    assert sum(store.read(f"aa{number}") is not None for number in range(9)) == 2
