"""Imported first by the process that workers are forked from, and by nothing else.

That process only imports, which leaves no garbage, so looking for any is time lost.
"""

import gc
import os

gc.disable()
os.register_at_fork(before=gc.freeze, after_in_child=gc.enable)
