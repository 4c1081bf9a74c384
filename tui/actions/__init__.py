"""What each key does. There is one class for each group of keys in `keys.py`."""
