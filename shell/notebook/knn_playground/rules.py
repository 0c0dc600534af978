"""The core's table of settings and its refusals, as the build wrote them down.

The core runs in the browser, which cannot answer while a cell runs. So a value is held against
the table here, and all that depends on the rows is left to the page.
"""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import numpy as np

BUILT = files(__package__) / "built"
_CORE = json.loads((BUILT / "core.json").read_text(encoding="utf-8"))
RULES: dict[str, dict[str, Any]] = _CORE["rules"]
DEFAULTS: dict[str, Any] = _CORE["defaults"]
LESSONS: list[str] = _CORE["lessons"]
VERSION: int = _CORE["version"]
MOST_ROWS: int = _CORE["mostRows"]
PARTS: list[str] = _CORE["parts"]
REFUSALS: dict[str, str] = _CORE["refusals"]


def refusal(sentence: str, value: object) -> ValueError:
    """The core's sentence, with the value in its slot."""
    return ValueError(
        sentence.replace("{value}", json.dumps(value, ensure_ascii=False, default=str))
    )


def plain(value: object) -> Any:
    """NumPy's and pandas' numbers and lists as Python's own."""
    if isinstance(value, (list, tuple, range)):
        return [plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _fits(rule: dict[str, Any], kind: str, value: Any) -> bool:
    if kind in ("flag", "text"):
        return isinstance(value, bool if kind == "flag" else str)
    if kind == "choice":
        return value in rule["choices"]
    if kind.endswith("s"):
        return isinstance(value, list) and all(_fits(rule, kind[:-1], item) for item in value)
    if isinstance(value, bool) or not isinstance(value, (int, float)):
        return False
    above = value > rule["low"] if rule["excludesLow"] else value >= rule["low"]
    return bool(above and value <= rule["high"] and (kind != "whole" or value == np.floor(value)))


def checked(name: str, given: object, columns: Sequence[str]) -> Any:
    """The value as the page takes it. Raises ValueError if the core would refuse it."""
    value = plain(given)
    if name == "target":
        return column_name(name, value, columns)
    if name in ("features", "axes"):
        return [column_name(name, item, columns) for item in _listed(value)]
    if name in ("hide", "lock"):
        for part in _listed(value):
            if part not in PARTS:
                raise refusal(REFUSALS["part"], part)
        return _listed(value)
    if rule := RULES.get(name):
        value = _listed(value) if rule["kind"] == "choices" else value
        if not _fits(rule, rule["kind"], value):
            raise refusal(rule["refusal"], plain(given))
    return value


def column_name(name: str, value: object, columns: Sequence[str]) -> str:
    if str(value) in columns:
        return str(value)
    if isinstance(value, int) and 0 <= value < len(columns):
        return columns[value]
    raise refusal(REFUSALS["column"].replace("{name}", name), value)


def _listed(value: Any) -> list[Any]:
    return value.split(",") if isinstance(value, str) else list(value)
