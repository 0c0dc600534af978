"""What a widget starts from: a scene as the page writes it, and its columns. See document.ts."""

import base64
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from . import frames, rules
from .columns import Column, is_numeric


@dataclass(frozen=True)
class Document:
    head: dict[str, Any]
    columns: list[Column]
    #: Those of the table on screen, whose columns come first.
    names: list[str]
    settings: dict[str, Any]

    def scene(self) -> dict[str, Any]:
        ids = [str(position) for position in range(len(self.columns))]
        parts = {"head": self.head, "names": self.names, "settings": self.settings}
        return {**parts, "columns": ids, "by": ""}


def built_in(name: str) -> Document:
    """The first screen, a data set or a lesson, as the build took it from the core."""
    stored = json.loads((rules.BUILT / f"{name}.json").read_text(encoding="utf-8"))
    columns = [
        Column(each["name"], each.get("levels"), each["width"], base64.b64decode(each["cells"]))
        for each in stored["columns"]
    ]
    return Document(stored["head"], columns, stored["names"], stored["settings"])


def of_lesson(lesson: str | Path) -> Document:
    """A built-in lesson's key, or the path of a lesson file."""
    if lesson in rules.LESSONS:
        return built_in(f"lesson-{lesson}")
    if not Path(lesson).suffix:
        raise rules.refusal(rules.REFUSALS["lesson"], lesson)
    content = json.loads(Path(lesson).read_bytes())
    head = {"lesson": content} if "steps" in content else content
    return Document(head, [], [], dict(rules.DEFAULTS))


def of_frame(frame: pd.DataFrame, settings: dict[str, Any]) -> Document:
    """Takes the target, the features and the task out of `settings`."""
    own = [str(name) for name in frame.columns]
    target = rules.checked("target", settings.pop("target", len(own) - 1), own)
    usable = [
        name
        for name, (_, series) in zip(own, frame.items(), strict=True)
        if name != target and frames.is_feature(series)
    ]
    features = rules.checked("features", settings.pop("features", usable), own)
    answers = frame.iloc[:, own.index(target)]
    task = rules.checked("task", settings.pop("task", frames.task_for(answers)), own)
    if task == "regression" and not is_numeric(answers):
        raise rules.refusal(rules.REFUSALS["text target"], target)

    if len(frame) > rules.MOST_ROWS:
        raise ValueError(rules.REFUSALS["rows"])

    columns = frames.columns_of(frame)
    for column in columns:
        if np.isinf(column.numbers()).any():
            raise rules.refusal(rules.REFUSALS["infinity"], column.name)
    table = {"target": own.index(target), "features": [own.index(name) for name in features]}
    head = {"version": rules.VERSION, "task": task, "table": table, "packed": len(columns)}
    chosen = {"dataset": "custom", "task": task, "target": target, "features": features}
    left_to_page: dict[str, Any] = {"axes": [], "feature_weights": []}
    no_split = Column.of("", np.empty(0))
    names = [column.name for column in columns]
    return Document(head, [*columns, no_split], names, rules.DEFAULTS | left_to_page | chosen)
