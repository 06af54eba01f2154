import ctypes
import json
import sys
import time
import zlib
from pathlib import Path

text = Path(sys.argv[1]).read_bytes()
library = ctypes.CDLL(sys.argv[2])
before = time.process_time()
starts = (ctypes.c_int32 * len(text))()
library.divsufsort(text, starts, len(text))
seconds = time.process_time() - before
print(json.dumps({"seconds": seconds, "checksum": zlib.crc32(starts)}))
