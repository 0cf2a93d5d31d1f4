"""python -m benchmarks [NAME...]. `bases` trains five encoders, so it must be named."""

import sys
from importlib import import_module

import pandas as pd

USUAL = "classify transformer style contexts vectors borrowings labelling pages"

for name in sys.argv[1:] or USUAL.split():
    table = pd.DataFrame(import_module(f"benchmarks.{name}").rows()).fillna("")
    print(table.to_string(index=False), end="\n\n", flush=True)
