"""The abstract interpreter for the IR of Python and JavaScript. Start at evaluator.py."""
