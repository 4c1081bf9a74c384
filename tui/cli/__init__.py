"""The commands. Headless ones never import Textual."""
