"""The playground's model as a scikit-learn pipeline."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler

from .columns import Cells, Column

#: The settings that scikit-learn has only one value for, and what it lacks for the others.
ONLY = {
    "ties": ("first", "gives a tied vote to the first class"),
    "aggregate": ("mean", "has no median of neighbours"),
    "noise_features": (0, "cannot draw the playground's noise features"),
    "threshold": (0.5, "has no such threshold in its neighbours classifier"),
}
OF_TASK = {"classification": ("ties", "threshold"), "regression": ("aggregate",)}

#: A feature's texts in sorted order, or None for numbers.
Texts = dict[str, list[str] | None]


class LeavesOutGaps(Pipeline):
    """Like the page, it does not train on a row without a target, or with a gap that stays."""

    def fit(self, X: Any, y: Any = None, **params: Any) -> Any:
        if y is not None and "features" in self.named_steps:
            is_whole = pd.DataFrame(y).notna().all(axis=1).to_numpy()
            if "impute" not in self.named_steps:
                picking = self["features"].kw_args
                features = _picked(X, picking["texts"], picking["others"])
                is_whole = is_whole & features.notna().all(axis=1).to_numpy()
            if not is_whole.all():
                X, y = pd.DataFrame(X)[is_whole], pd.Series(np.ravel(y))[is_whole].infer_objects()
        return super().fit(X, y, **params)


def pipeline_for(
    settings: dict[str, Any], weights: dict[str, float], table: Sequence[Column]
) -> Pipeline:
    for name in ("noise_features", *OF_TASK[settings["task"]]):
        value, lack = ONLY[name]
        if settings.get(name, value) != value:
            raise NotImplementedError(f"{name} is {settings[name]!r}, but scikit-learn {lack}.")

    by_name = {column.name: column for column in table}
    features = [name for name in settings["features"] if name != settings["target"]]
    texts = {name: _texts_in(by_name[name]) for name in features}
    is_hamming = settings["metric"] == "hamming"
    others = [name for name in by_name if name != settings["target"]]
    picking = {"texts": texts, "others": others, "one_hot": not is_hamming}
    steps: list[tuple[str, Any]] = [("features", FunctionTransformer(encode, kw_args=picking))]
    if settings.get("impute", "none") != "none":
        imputer = SimpleImputer(strategy=settings["impute"], keep_empty_features=True)
        steps.append(("impute", imputer))
    if settings["scaling"] != "none":
        is_zscore = settings["scaling"] == "zscore"
        steps.append(("scale", StandardScaler() if is_zscore else MinMaxScaler()))

    widths = [_width(texts[name], one_hot=not is_hamming) for name in features]
    factors = np.repeat([weights.get(name, 1) for name in features], widths)
    if np.any(factors != 1):
        stretching = {"factors": factors, "drop": is_hamming and factors.any()}
        steps.append(("weigh", FunctionTransformer(stretch, kw_args=stretching)))
    return LeavesOutGaps([*steps, ("knn", _neighbours(settings))])


def _texts_in(column: Column) -> list[str] | None:
    return None if column.levels is None else sorted(column.values().dropna().unique())


def _width(texts: list[str] | None, *, one_hot: bool) -> int:
    return len(texts) if one_hot and texts and len(texts) > 2 else 1


def _picked(rows: Any, texts: Texts, others: list[str]) -> pd.DataFrame:
    """The features, by name or, from an array, by position."""
    frame = pd.DataFrame(rows).rename(columns=str)
    if not texts.keys() <= set(frame.columns):
        names = list(texts) if frame.shape[1] == len(texts) else others[: frame.shape[1]]
        frame = frame.set_axis(names, axis=1)
    return frame[list(texts)]


def encode(rows: Any, texts: Texts, others: list[str], *, one_hot: bool) -> Cells:
    """Picks the features. Texts become the page's codes."""
    frame = _picked(rows, texts, others)
    parts = []
    for name, levels in texts.items():
        series = frame[name]
        if levels is None:
            parts.append(series.to_numpy(dtype=np.float64, na_value=np.nan)[:, None])
            continue
        codes = pd.Index(levels).get_indexer(pd.Index([str(value) for value in series]))[:, None]
        width = _width(levels, one_hot=one_hot)
        parts.append(
            np.where(codes < 0, np.nan, codes if width == 1 else codes == np.arange(width))
        )
    return np.hstack(parts)


def stretch(rows: Cells, factors: Cells, *, drop: bool) -> Cells:
    """Hamming does not compare a feature of weight 0, so there it is dropped."""
    return rows[:, factors != 0] if drop else rows * factors


def inverse_square(distances: Cells) -> Cells:
    """Neighbours at distance 0 share all the weight."""
    nearest, is_zero = distances[:, :1], distances == 0
    return np.where(nearest == 0, is_zero, (nearest / np.where(is_zero, 1, distances)) ** 2)


def gaussian(distances: Cells, bandwidth: float) -> Cells:
    """Relative to the nearest neighbour, so that a far query still has an answer."""
    return np.exp((distances[:, :1] ** 2 - distances**2) / (2 * bandwidth**2))


class FitsCovariance:
    """scikit-learn's Mahalanobis distance takes a covariance, and does not fit it."""

    def fit(self, rows: Cells, y: Any) -> Any:
        self.metric_params = {"VI": np.linalg.pinv(np.atleast_2d(np.cov(rows.T)))}
        return super().fit(rows, y)  # type: ignore[misc]


class MahalanobisClassifier(FitsCovariance, KNeighborsClassifier):
    pass


class MahalanobisRegressor(FitsCovariance, KNeighborsRegressor):
    pass


def _neighbours(settings: dict[str, Any]) -> Any:
    metric, weights = settings["metric"], settings["weights"]
    kinds = (KNeighborsClassifier, KNeighborsRegressor)
    if metric == "mahalanobis":
        kinds = (MahalanobisClassifier, MahalanobisRegressor)
    # The tree wherever it applies: brute force loses the distance between large, close values.
    has_tree = metric in ("euclidean", "manhattan", "chebyshev") or (
        metric == "minkowski" and settings["p"] >= 1
    )
    functions = {
        "inverse-square": inverse_square,
        "gaussian": partial(gaussian, bandwidth=settings["bandwidth"]),
    }
    return kinds[settings["task"] == "regression"](
        n_neighbors=int(settings["k"]),
        weights=functions.get(weights, weights),
        metric=metric,
        algorithm="kd_tree" if has_tree else "brute",
        **({"p": settings["p"]} if metric == "minkowski" else {}),
    )
