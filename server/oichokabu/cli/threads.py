"""The threads that numpy computes with."""

import os

# The libraries in numpy's wheels: OpenBLAS, and Apple's Accelerate.
THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def limit_numpy_threads() -> None:
    """Our matrices are so small that more threads only waste CPU. Call before importing numpy.

    Workers inherit the limit, and a limit that the user has set stays.
    """
    for name in THREAD_LIMITS:
        os.environ.setdefault(name, "1")
