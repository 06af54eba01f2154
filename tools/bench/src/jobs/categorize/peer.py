import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

records = [json.loads(line) for line in open(sys.argv[1], encoding="utf-8")]
examples = [record for record in records if "label" in record]
others = [record for record in records if "label" not in record]
vectorizer = TfidfVectorizer(stop_words="english", sublinear_tf=True)
weights = vectorizer.fit_transform(record["text"] for record in examples)
model = LinearSVC().fit(weights, [record["label"] for record in examples])
categories = model.predict(vectorizer.transform(record["text"] for record in others))
print("\n".join(json.dumps({"id": record["id"], "category": category}) for record, category in zip(others, categories)))
