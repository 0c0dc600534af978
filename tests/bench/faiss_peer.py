"""Times FAISS's exact index on one thread: faiss_peer.py wall|cpu JOB_JSON. Prints JSON."""

import json
import sys
import time

import faiss
import numpy as np

clock = time.process_time if sys.argv[1] == "cpu" else time.perf_counter
job = json.loads(sys.argv[2])
rows, queries = (
    np.fromfile(job[name], np.uint8).reshape(-1, job["columns"]).astype(np.float32)
    for name in ("x", "queries")
)
faiss.omp_set_num_threads(1)
metric = {"euclidean": faiss.METRIC_L2, "manhattan": faiss.METRIC_L1}[job["metric"]]

start = clock()
index = faiss.IndexFlat(job["columns"], metric)
index.add(rows)
fitted = clock()
index.search(queries[: job["asked"]], 5)
# Each query takes the same time, so a part of them stands for all.
searching = (clock() - fitted) * len(queries) / job["asked"]
print(json.dumps({"peer": 1000 * (fitted - start + searching)}))
