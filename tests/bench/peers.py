"""Times scikit-learn and pandas on one thread: peers.py wall|cpu JOB_JSON. Prints JSON."""

import json
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.neighbors import KNeighborsClassifier
from threadpoolctl import threadpool_limits

clock = time.process_time if sys.argv[1] == "cpu" else time.perf_counter


def milliseconds(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = clock()
        work()
        times.append(1000 * (clock() - start))
    return statistics.median(times)


def sweep(x: str, y: str, columns: int) -> dict[str, float]:
    rows, labels = np.fromfile(x).reshape(-1, columns), np.fromfile(y)
    folds = KFold(10, shuffle=True, random_state=0)
    grid = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": range(1, 51)}, cv=folds)

    def search_folds() -> None:
        for train, test in folds.split(rows):
            KNeighborsClassifier(50).fit(rows[train], labels[train]).kneighbors(rows[test])

    return {
        "searches": milliseconds(search_folds),
        "peer": milliseconds(lambda: grid.fit(rows, labels), runs=1),
    }


def predict(x: str, y: str, queries: str, columns: int, p: float = 2) -> dict[str, float]:
    rows, asked = (np.fromfile(path).reshape(-1, columns) for path in (x, queries))
    labels = np.fromfile(y)
    model = KNeighborsClassifier(5, p=p)
    return {"peer": milliseconds(lambda: model.fit(rows, labels).predict(asked))}


def leave_one_out(x: str, y: str, columns: int) -> dict[str, float]:
    """Asked for no rows, it passes over each training row itself."""
    rows, labels = np.fromfile(x).reshape(-1, columns), np.fromfile(y)
    return {"peer": milliseconds(lambda: KNeighborsClassifier(5).fit(rows, labels).predict(None))}


def mahalanobis(x: str, y: str, columns: int) -> dict[str, float]:
    rows, labels = np.fromfile(x).reshape(-1, columns), np.fromfile(y)

    def fit() -> None:
        inverse = {"VI": np.linalg.pinv(np.cov(rows.T))}
        KNeighborsClassifier(5, metric="mahalanobis", metric_params=inverse).fit(rows, labels)

    return {"peer": milliseconds(fit)}


def read_csv(path: str) -> dict[str, float]:
    return {"peer": milliseconds(lambda: pd.read_csv(path), runs=7)}


with threadpool_limits(1):
    tasks = {each.__name__: each for each in (sweep, predict, leave_one_out, mahalanobis, read_csv)}
    job = json.loads(sys.argv[2])
    print(json.dumps(tasks[job.pop("task")](**job)))
