"""The regex prefilter: picks the few patterns that could match a passage, so only those compile.

`literals` works out which literal strings (atoms) a pattern needs, `conjunctions` flattens that
into lists of clauses, `index` packs the clauses into bit masks, and `prefilter` tests passages.
"""
