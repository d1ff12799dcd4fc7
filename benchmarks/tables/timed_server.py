"""`gamechest`, which also logs the generation and milliseconds of each garbage collection."""

import gc
import sys
import time

from gamechest._cli import main

began = 0.0


def log_pause(phase: str, collection: dict[str, int]) -> None:
    global began
    if phase == "start":
        began = time.perf_counter()
    else:
        milliseconds = 1000 * (time.perf_counter() - began)
        print(f"pause {collection['generation']} {milliseconds:.1f}", file=sys.stderr)


if __name__ == "__main__":
    gc.callbacks.append(log_pause)
    main()
