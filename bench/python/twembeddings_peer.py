"""Usage: twembeddings_peer.py OUT FILE…. Writes the threads of twembeddings' first-story detector as `groundswell detect` would.

It needs no more than `pip install --no-deps twembeddings` and `pip install scikit-learn "scipy<1.14" pandas unidecode tqdm`.
"""

import json
import sys

from twembeddings import ClusteringAlgoSparse
from twembeddings.build_features_matrix import format_text
from twembeddings.embeddings import TfIdf

# A thread takes tweets within this cosine distance, the widest that its authors try, from a window of one day.
THRESHOLD = 0.75
BATCH = 8

out, *paths = sys.argv[1:]
messages = [json.loads(line) for path in paths for line in open(path, encoding="utf-8")]
texts = [
    format_text(message["text"], remove_mentions=True, unidecode=True, lower=True, hashtag_split=True)
    for message in messages
]
vectorizer = TfIdf(lang="en", no_pandas=True)
vectors = vectorizer.compute_vectors(vectorizer.add_new_samples(texts), min_df=10)
days = {message["createdAt"][:10] for message in messages}
peer = ClusteringAlgoSparse(THRESHOLD, len(messages) // len(days) // BATCH * BATCH, BATCH)
peer.add_vectors(vectors)

with open(out, "w", encoding="utf-8") as file:
    for message, thread in zip(messages, peer.incremental_clustering()):
        print(json.dumps({"id": message["id"], "event": None if thread < 0 else str(thread)}), file=file)
