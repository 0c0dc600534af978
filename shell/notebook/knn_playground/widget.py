"""The widget. Its state is kept here, so it outlives any page that shows it."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import anywidget
import pandas as pd
import traitlets

from . import document, frames, rules
from .columns import Column

if TYPE_CHECKING:
    from sklearn.pipeline import Pipeline

    class _Settings(anywidget.AnyWidget):
        task: Any
        features: Any
        feature_weights: Any

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...

else:
    _Settings = type(
        "_Settings",
        (anywidget.AnyWidget,),
        {name: traitlets.Any(value).tag(sync=True) for name, value in rules.DEFAULTS.items()},
    )


class Playground(_Settings):
    """The playground on a DataFrame, on arrays, on a built-in data set or in a lesson.

    Each of the page's settings is an argument and a trait, in snake_case. So are `target`,
    `features`, `axes`, `probe`, `hide` and `lock`. `height` is in pixels, and `lang` overrules
    the browser's language.
    """

    _esm = (rules.BUILT / "widget.js").read_text(encoding="utf-8")
    _scene = traitlets.Dict().tag(sync=True)
    _given = traitlets.List[dict[str, Any]]().tag(sync=True)
    lang = traitlets.Unicode(None, allow_none=True).tag(sync=True)
    height = traitlets.Int(None, allow_none=True).tag(sync=True)

    def __init__(
        self,
        data: Any = None,
        y: Any = None,
        *,
        lesson: str | Path | None = None,
        lang: str | None = None,
        height: int | None = None,
        **settings: Any,
    ) -> None:
        for name in settings.keys() - rules.DEFAULTS.keys():
            raise rules.refusal(rules.REFUSALS["setting"], name)
        if sum(each is not None for each in (data, lesson, settings.get("dataset"))) > 1:
            raise ValueError("Give only one of a table, a dataset and a lesson.")
        #: Whether the caller has chosen the task, which then does not follow a numeric target.
        self._has_task = "task" in settings
        #: Where a column stood among the features before it became the target.
        self._places: dict[str, int] = {}
        self._frame = None if data is None else frames.table_of(data, y)
        if self._frame is not None:
            start = document.of_frame(self._frame, settings)
        elif lesson is not None:
            start = document.of_lesson(lesson)
        elif "dataset" in settings:
            start = document.built_in(
                f"dataset-{rules.checked('dataset', settings['dataset'], [])}"
            )
        else:
            start = document.built_in("first-screen")
        wanted = {name: rules.checked(name, value, start.names) for name, value in settings.items()}

        self._columns = dict(zip(start.scene()["columns"], start.columns, strict=True))
        #: The latest scene whose columns have all arrived.
        self._whole = start.scene()
        self._refusal = ""
        given = [{"id": key, **asdict(column)} for key, column in self._columns.items()]
        own = {"_scene": self._whole, "_given": given, "lang": lang, "height": height}
        super().__init__(**own, **start.settings | wanted)
        self.on_msg(self._hear)
        if "target" in wanted:
            self._follow_target(start.settings["target"])

    def notify_change(self, change: Any) -> None:
        if change["name"] != "target" or not self._is_callers("target"):
            super().notify_change(change)
            return
        # In one message, since the page would refuse the target without the rest.
        with self.hold_sync():
            self._follow_target(change["old"])
            super().notify_change(change)

    def _is_callers(self, name: str) -> bool:
        """Whether a trait is being set by the caller, and not by the page or the constructor."""
        return self.comm is not None and name not in self._property_lock

    def _follow_target(self, before: str) -> None:
        """As the page's list of targets does: it leaves the features, and brings its task."""
        features = list(self.features)
        if before in self._places and before not in features:
            features.insert(self._places.pop(before), before)
        if self.target in features:
            self._places[self.target] = features.index(self.target)
            features.remove(self.target)
        features = features or [before]
        if self._awaits("feature_weights"):
            weights = dict(zip(self.features, self.feature_weights, strict=False))
            self.feature_weights = [weights.get(name, 1) for name in features]
        self.features = features

        keys = dict(zip(self._whole["names"], self._whole["columns"], strict=False))
        column = self._columns[keys[self.target]]
        has_task = self._has_task
        if column.levels is not None or not has_task:
            self.task = frames.task_for(column.values())
        self._has_task = has_task

    @property
    def data(self) -> pd.DataFrame:
        """The rows as edited. A table of your own comes back with its index and column types."""
        return frames.frame_of(self._table("size", "noise", "data_seed"), self._frame)

    def to_sklearn(self) -> "Pipeline":
        """An unfitted pipeline with the settings on screen. It picks its features from `data`."""
        from .pipeline import pipeline_for  # only this needs scikit-learn

        settings = {name: getattr(self, name) for name in rules.DEFAULTS}
        weighed = self.features if self._awaits("feature_weights") else self._shown("features")
        weights = dict(zip(weighed, self.feature_weights, strict=False))
        return pipeline_for(settings, weights, self._table())

    def __repr__(self) -> str:
        return f"Playground(dataset={self.dataset!r}, target={self.target!r}, k={self.k})"

    def _shown(self, name: str) -> Any:
        return self._whole["settings"][name]

    def _awaits(self, name: str) -> bool:
        """Whether a setting has a value that no page has shown yet."""
        return bool(getattr(self, name) != self._shown(name))

    def _table(self, *drawn_by: str) -> list[Column]:
        """Raises what the page has refused since the last call, or that it has yet to answer."""
        if refusal := self._refusal:
            self._refusal = ""
            raise ValueError(refusal)
        sources = ["dataset", *drawn_by, *([] if self.dataset == "custom" else ["task"])]
        if not self._whole["names"] or any(map(self._awaits, sources)):
            raise RuntimeError(
                "The page makes these rows, and has not sent them yet. "
                "Show the playground, and ask again in another cell."
            )
        return [self._columns[key] for key in self._whole["columns"][: len(self._whole["names"])]]

    @traitlets.validate(*rules.DEFAULTS)
    def _check(self, proposal: dict[str, Any]) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        is_from_page = value is self._scene["settings"][name] or name in self._property_lock
        checked = value if is_from_page else rules.checked(name, value, self._scene["names"])
        self._has_task |= name == "task" and self._is_callers(name)
        return checked

    def _hear(self, _widget: object, content: dict[str, Any], buffers: list[memoryview]) -> None:
        if "refusal" in content:
            self._refusal = content["refusal"]
        elif "catchUp" in content:
            self.send_state(["_scene", *rules.DEFAULTS])
            self.send({"caughtUp": True})
        elif "wanted" in content:
            column = asdict(self._columns[content["wanted"]])
            self.send({**column, "id": content["wanted"], "cells": None}, [column["cells"]])
        else:
            parts = content["name"], content.get("levels"), content["width"], bytes(buffers[0])
            self._columns[content["id"]] = Column(*parts)
            self._adopt()

    @traitlets.observe("_scene")
    def _adopt(self, _change: object = None) -> None:
        keys = set(self._scene["columns"])
        if keys <= self._columns.keys():
            for key in set(self._whole["columns"]) - keys:
                del self._columns[key]
            self._whole = self._scene
