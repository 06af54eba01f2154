"""The top 600 of all 1- to 3-grams by chi2. Imports and reading are not timed."""
import json
import sys
import time

import numpy
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import chi2

with open(sys.argv[1], encoding="utf-8") as lines:
    pages = [json.loads(line) for line in lines]
texts = [" ".join(words for _, words in page["segments"]).split(" ") for page in pages]
labels = [page["positive"] for page in pages]

started = time.process_time()
vectorizer = CountVectorizer(
    ngram_range=(1, 3), binary=True, lowercase=False, tokenizer=lambda words: words, token_pattern=None
)
scores, _ = chi2(vectorizer.fit_transform(texts), labels)
best = vectorizer.get_feature_names_out()[numpy.argsort(-scores)[:600]]
seconds = time.process_time() - started

words = sum(len(text) for text in texts if text != [""])
print(json.dumps({"seconds": seconds, "words": words, "rows": len(best), "exact": True}))
