"""`oichokabu`, noting in the file named first how many ms each garbage collection took."""

import gc
import sys
from pathlib import Path
from time import perf_counter

from oichokabu.cli.main import main

with Path(sys.argv.pop(1)).open("a", buffering=1) as pauses:
    began = 0.0

    def note(phase: str, _: object) -> None:
        global began
        if phase == "start":
            began = perf_counter()
        else:
            print(1000 * (perf_counter() - began), file=pauses)

    gc.callbacks.append(note)
    try:
        main()
    finally:
        gc.callbacks.clear()
