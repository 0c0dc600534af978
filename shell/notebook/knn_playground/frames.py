"""The caller's table on its way to the page, and the page's table as a DataFrame."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
from pandas.api import types

from .columns import Column, decode, encode, is_numeric

#: A column after the caller's, by which rows are known again when others have come and gone.
POSITION = "position in the frame"
#: Whole numbers with more values than this are an amount, and texts with more are names.
MOST_CATEGORIES = 20


def table_of(data: Any, y: Any) -> pd.DataFrame:
    """A copy of the rows, with `y` as the last column."""
    frame = pd.DataFrame(data).copy()
    if not isinstance(data, (pd.DataFrame, pd.Series, dict)):
        frame.columns = pd.Index([f"x{number + 1}" for number in range(frame.shape[1])])
    if y is not None:
        name = getattr(y, "name", None) or "y"
        while name in frame.columns:
            name = f"{name}_"
        frame[name] = y.array if isinstance(y, pd.Series) else np.asarray(y).ravel()
    return frame


def task_for(target: "pd.Series[Any]") -> str:
    if not is_numeric(target):
        return "classification"
    values = target.dropna().unique()
    is_amount = len(values) > MOST_CATEGORIES or any(value % 1 != 0 for value in values)
    return "regression" if is_amount else "classification"


def is_feature(series: "pd.Series[Any]") -> bool:
    """Dates, names and empty columns are in the table, but not in the first model."""
    if series.isna().all() or types.is_datetime64_any_dtype(series):
        return False
    is_declared = is_numeric(series) or isinstance(series.dtype, pd.CategoricalDtype)
    return is_declared or series.nunique() <= max(MOST_CATEGORIES, series.count() // 10)


def columns_of(frame: pd.DataFrame) -> list[Column]:
    own = [encode(str(name), series) for name, series in frame.items()]
    return [*own, Column.of(POSITION, np.arange(len(frame), dtype=np.float64))]


def frame_of(columns: Sequence[Column], given: pd.DataFrame | None) -> pd.DataFrame:
    """With the index and the types of `given`, if these are still its columns."""
    names = [column.name for column in columns]
    if given is None or names != [*map(str, given.columns), POSITION]:
        return pd.concat([column.values() for column in columns], axis=1).infer_objects()
    positions = pd.Series(columns[-1].numbers())
    is_known = positions.isin(range(len(given))) & ~positions.duplicated()
    rows = positions.where(is_known, -1).to_numpy().astype(np.intp)
    own = zip(columns, given.items(), strict=False)
    frame = pd.DataFrame(dict(enumerate(decode(each, series, rows) for each, (_, series) in own)))
    return frame.set_axis(given.columns, axis=1).set_axis(_index_for(given.index, rows))


def _index_for(given: "pd.Index[Any]", rows: npt.NDArray[np.intp]) -> "pd.Index[Any]":
    """New rows go on counting in an index of integers, and are "new 1", ... in any other."""
    is_new = rows < 0
    if not is_new.any():
        return given if np.array_equal(rows, np.arange(len(given))) else given[rows]
    count = int(is_new.sum())
    if types.is_integer_dtype(given):
        start = int(given.max()) + 1 if len(given) > 0 else 0
        added: list[Any] = list(range(start, start + count))
    else:
        free = (f"new {number + 1}" for number in range(len(given) + count))
        added = [label for label in free if label not in given][:count]
        if given.nlevels > 1:
            added = [(label,) * given.nlevels for label in added]
    whole = given.append(pd.Index(added)).set_names(given.names)
    return whole[np.where(is_new, len(given) + np.cumsum(is_new) - 1, rows)]
