"""What the screen shows, worked out from rows. No widgets here."""
