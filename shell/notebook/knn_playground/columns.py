"""A DataFrame's columns as the page holds them, and back again."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
from pandas.api import types

Cells = npt.NDArray[np.float64]


@dataclass(frozen=True)
class Column:
    """Numbers, or with `levels` positions among those texts. NaN is a gap."""

    name: str
    levels: list[str] | None
    #: The bytes of a cell: 1 for whole numbers up to 255, or 8 for doubles.
    width: int
    cells: bytes

    @staticmethod
    def of(name: str, cells: Cells, levels: list[str] | None = None) -> "Column":
        is_small = bool(np.all((cells >= 0) & (cells < 256) & (cells == np.floor(cells))))
        stored = cells.astype("u1" if is_small else "<f8")
        return Column(name, levels, stored.itemsize, stored.tobytes())

    def numbers(self) -> Cells:
        return np.frombuffer(self.cells, "u1" if self.width == 1 else "<f8").astype(np.float64)

    def values(self) -> "pd.Series[Any]":
        cells = self.numbers()
        if self.levels is None:
            return pd.Series(cells, name=self.name)
        texts = np.array([*self.levels, None], dtype=object)
        return pd.Series(texts[np.nan_to_num(cells, nan=-1).astype(int)], name=self.name)


def _dictionary(series: "pd.Series[Any]") -> tuple[npt.NDArray[np.intp], list[Any]]:
    codes, distinct = pd.factorize(series)
    return codes, list(distinct)


def is_numeric(series: "pd.Series[Any]") -> bool:
    """Flags, dates and categories are texts to the page, whatever they hold."""
    kind = types.infer_dtype(series)
    return kind in ("integer", "floating", "mixed-integer-float", "decimal")


def encode(name: str, series: "pd.Series[Any]") -> Column:
    if is_numeric(series):
        return Column.of(name, series.to_numpy(dtype=np.float64, na_value=np.nan))
    codes, distinct = _dictionary(series)
    # Values that are written alike, such as 1 and "1", are one text.
    merged, levels = pd.factorize(np.array([str(value) for value in distinct], dtype=object))
    return Column.of(name, np.append(merged, np.nan)[codes], list(levels))


def decode(column: Column, given: "pd.Series[Any]", rows: npt.NDArray[np.intp]) -> "pd.Series[Any]":
    """The page's cells in the type of the caller's column.

    `rows` has each row's position in `given`, or -1. A cell that was not edited is the caller's own
    value, so dates and long integers come back exactly.
    """
    now = column.values()
    sent = encode(column.name, given).values().reindex(rows).reset_index(drop=True)
    edited = ((now != sent) & (now.notna() | sent.notna())).to_numpy() | (rows < 0)
    if not edited.any():
        return given.iloc[rows].reset_index(drop=True)
    fresh = now[edited].astype(object)
    if column.levels is not None:
        known = {str(value): value for value in _dictionary(given)[1]}
        fresh = pd.Series([known.get(text, text) for text in fresh], fresh.index, dtype=object)
    values = np.empty(len(rows), dtype=object)
    values[~edited] = given.astype(object).to_numpy()[rows[~edited]]
    values[edited] = fresh.to_numpy()
    return pd.Series(values, dtype=object).astype(_type_for(given, fresh))


def _type_for(given: "pd.Series[Any]", fresh: "pd.Series[Any]") -> Any:
    """The caller's type if the new values fit it, and else the nearest that loses nothing."""
    dtype, present = given.dtype, fresh.dropna()
    has_gaps = len(present) < len(fresh)
    if isinstance(dtype, pd.CategoricalDtype):
        added = [value for value in present.unique() if value not in dtype.categories]
        return pd.CategoricalDtype([*dtype.categories, *added], dtype.ordered) if added else dtype
    if types.is_integer_dtype(dtype):
        if any(value % 1 != 0 for value in present):
            return np.float64 if isinstance(dtype, np.dtype) else "Float64"
        limits = np.iinfo(getattr(dtype, "numpy_dtype", dtype))
        fits = all(limits.min <= value <= limits.max for value in present)
        if has_gaps and (isinstance(dtype, np.dtype) or not fits):
            return "Int64"
        return dtype if fits else np.int64
    if types.is_float_dtype(dtype) or types.is_string_dtype(dtype):
        return dtype
    if any(isinstance(value, str) for value in present):
        return object
    return "boolean" if types.is_bool_dtype(dtype) and has_gaps else dtype
