"""Imported first by the process that workers are forked from, and by nothing else.

That process only imports, which leaves no garbage, so looking for any is time lost.
"""

import gc
import os
from importlib import import_module

gc.disable()
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or numpy starts threads, which only spin.
os.register_at_fork(before=gc.freeze, after_in_child=gc.enable)
for library in ("pypdfium2", "shapely"):  # Our modules import these late, to spare the planning.
    import_module(library)
