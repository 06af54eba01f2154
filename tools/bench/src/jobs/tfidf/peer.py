import json
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer

texts = json.load(open(sys.argv[1], encoding="utf-8"))

seconds = float("inf")
for _ in range(3):
    before = time.process_time()
    matrix = TfidfVectorizer(token_pattern=r"\w+").fit_transform(texts)
    seconds = min(seconds, time.process_time() - before)

print(json.dumps({
    "characters": sum(map(len, texts)),
    "terms": matrix.shape[1],
    "sumOfWeights": matrix.sum(),
    "seconds": seconds,
}))
