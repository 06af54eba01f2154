import json
import re
import sys
import time

from datasketch import MinHash, MinHashLSH

THRESHOLD = 0.8
LEAST_PASSES = 3
LEAST_SECONDS = 1


def fastest(work):
    times = []
    while len(times) < LEAST_PASSES or sum(times) < LEAST_SECONDS:
        before = time.process_time()
        result = work()
        times.append(time.process_time() - before)
    return min(times), result


def build(sketches):
    index = MinHashLSH(threshold=THRESHOLD, num_perm=128)
    for key, sketch in enumerate(sketches):
        index.insert(key, sketch, check_duplication=False)
    return index


def query(sketch):
    """Like ours, it gives the candidates whose estimate reaches the threshold."""
    return [key for key in index.query(sketch) if sketch.jaccard(sketches[key]) >= THRESHOLD]


texts = json.load(open(sys.argv[1], encoding="utf-8"))
sets = [{word.encode() for word in re.findall(r"\w+", text, re.ASCII)} for text in texts]
sketching, sketches = fastest(lambda: MinHash.bulk(sets, num_perm=128))
building, index = fastest(lambda: build(sketches))
querying, results = fastest(lambda: [query(sketch) for sketch in sketches])
counts = {"documents": len(sets), "tokens": sum(map(len, sets)), "matches": sum(map(len, results))}
print(json.dumps({**counts, "sketching": sketching, "building": building, "querying": querying}))
