"""What the libraries of Python and JavaScript do, as far as safety goes."""
