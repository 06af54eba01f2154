import json
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer

texts = json.load(open(sys.argv[1], encoding="utf-8"))

times = []
while len(times) < 3 or sum(times) < 1:
    before = time.process_time()
    matrix = TfidfVectorizer(token_pattern=r"\w+").fit_transform(texts)
    times.append(time.process_time() - before)

print(json.dumps({
    "characters": sum(map(len, texts)),
    "terms": matrix.shape[1],
    "sumOfWeights": matrix.sum(),
    "seconds": min(times),
}))
