"""python -m benchmarks [classify] [pages]"""

import sys
from importlib import import_module

import pandas as pd

for name in sys.argv[1:] or ["classify", "pages"]:
    table = pd.DataFrame(import_module(f"benchmarks.{name}").rows()).fillna("")
    print(table.to_string(index=False), end="\n\n", flush=True)
