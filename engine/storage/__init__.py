"""The program's own files: where they live, and how they are written and cached."""
