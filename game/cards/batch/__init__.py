"""The evaluator for whole arrays of hands, in NumPy."""

import numpy as np

# glibc gives freed memory back to the system above twice the largest block that it has freed. Freeing this one lets it
# keep a batch's working arrays, which would otherwise be faulted in anew for every batch, at a third of the time.
np.empty(5 << 20, np.uint8)
