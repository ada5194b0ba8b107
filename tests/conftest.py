import os

# Tests run side by side, one to a core.
os.environ.setdefault("OMP_NUM_THREADS", "1")
