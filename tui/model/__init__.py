"""The state behind the screen, derived from the scanner's rows. It has no widgets."""
