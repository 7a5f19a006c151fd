"""What it costs to refuse a hostile character file: `uv run python -m benchmarks.sheets`."""

import time
import tracemalloc

from bot.rules import Refusal
from bot.sheets import MAX_BYTES, read_sheet

_ROOM = MAX_BYTES - 100
FILES = {
    "one byte too large": b"{" + b" " * MAX_BYTES,
    "JSON nested all the way": b'{"a":' + b"[" * _ROOM,
    "JSON of tiny entries": b'{"a":[' + b"[]," * (_ROOM // 3) + b"[]]}",
    "XML nested all the way": b"<character>" + b"<a>" * (_ROOM // 3),
    "XML of tiny elements": b"<character>" + b"<a/>" * (_ROOM // 4) + b"</character>",
    "XML with entities": b'<!DOCTYPE a [<!ENTITY b "c">]><character>' + b"&b;" * (_ROOM // 3) + b"</character>",
    "infinity at the very end": b'{"a":[' + b'"%s",' % (b"x" * 37) * (_ROOM // 40) + b"1e999]}",
}


def refuse(content: bytes) -> None:
    try:
        read_sheet(content)
    except Refusal:
        return
    raise AssertionError("it was accepted")


if __name__ == "__main__":
    refuse(b"<a/>")  # loads the readers
    for name, content in FILES.items():
        start = time.process_time()
        refuse(content)
        took = time.process_time() - start
        tracemalloc.start()
        refuse(content)
        print(f"{name:28}{took * 1000:6.0f} ms {tracemalloc.get_traced_memory()[1] / 2**20:6.1f} MiB")
        tracemalloc.stop()
