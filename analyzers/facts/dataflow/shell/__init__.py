"""The shell interpreter, and command handlers that model common programs.

Start at interpreter.py. programs.py maps each program's name to its handler.
"""
