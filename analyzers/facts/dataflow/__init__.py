"""Constant-folding taint analysis of Python, shell, JavaScript and TypeScript. No code is run.

Start at analysis.py, which drives the analysis, and values.py, which defines the abstract values.

1. fragments.py finds and parses the code in each file.
2. lowering/ turns Python and JavaScript into the IR of ir.py, and interpreter/ evaluates that IR.
   shell/ interprets shell syntax trees directly. Both take every branch.
3. Handlers model the calls and commands that they meet. They are listed in library/tables.py and
   shell/programs.py, and call back into the analysis through the protocols in interfaces.py.
4. recorder.py collects the facts that handlers report, and the flows from sources to sinks.

budget.py limits the time and memory that this takes, and replay.py skips most of it on a rescan.
Whatever one script can leave for another must go through shared_state.py, or a replay will miss it.
"""
