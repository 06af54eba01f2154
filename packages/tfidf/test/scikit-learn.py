"""Prints the reference weights: python scikit-learn.py > scikit-learn.json"""
import json

import sklearn
from sklearn.feature_extraction.text import TfidfVectorizer

TEXTS = ["oak elm oak ash oak", "oak cod cod", "eel oak elm"]
CASES = [
    ({}, {}),
    ({"tf": "sublinear"}, {"sublinear_tf": True}),
    ({"tf": "binary", "norm": "l1"}, {"binary": True, "norm": "l1"}),
    ({"idf": "unsmoothed", "norm": "none"}, {"smooth_idf": False, "norm": None}),
    ({"idf": "none"}, {"use_idf": False}),
]

print(json.dumps({
    "version": sklearn.__version__,
    "texts": TEXTS,
    "terms": list(TfidfVectorizer().fit(TEXTS).get_feature_names_out()),
    "cases": [
        {"options": ours, "rows": TfidfVectorizer(**theirs).fit_transform(TEXTS).toarray().round(11).tolist()}
        for ours, theirs in CASES
    ],
}))
