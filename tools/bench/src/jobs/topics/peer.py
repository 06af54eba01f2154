import json
import sys

from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import normalize

texts = [json.loads(line)["text"] for line in open(sys.argv[1], encoding="utf-8")]
weights = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=2, max_df=0.5).fit_transform(texts)
points = normalize(TruncatedSVD(100, random_state=0).fit_transform(weights))
groups = KMeans(int(sys.argv[2]), n_init=10, random_state=0).fit_predict(points)
print(json.dumps(groups.tolist()))
