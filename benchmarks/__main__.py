"""python -m benchmarks [NAME...]. `bases` trains five encoders, so it must be named."""

import sys
from importlib import import_module

import pandas as pd

for name in sys.argv[1:] or ["classify", "transformer", "style", "contexts", "pages"]:
    table = pd.DataFrame(import_module(f"benchmarks.{name}").rows()).fillna("")
    print(table.to_string(index=False), end="\n\n", flush=True)
