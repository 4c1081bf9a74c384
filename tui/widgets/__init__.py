"""The workbench's widgets, one a file. They draw state; `actions/` changes it."""
