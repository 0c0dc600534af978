"""The installed package by itself. Edits are made here as the page would report them."""

import pickle
import unittest

import numpy as np
import pandas as pd
from knn_playground import Playground
from knn_playground.columns import Column
from knn_playground.frames import columns_of, frame_of
from pandas.testing import assert_frame_equal
from sklearn.datasets import load_iris
from sklearn.neighbors import KNeighborsClassifier

FRAME = pd.DataFrame(
    {
        "age": np.array([30, 41, 25], dtype="int16"),
        "mass": np.array([1.1, np.nan, 3.3], dtype="float32"),
        "serial": [2**60 + 1, 2**60 + 2, 2**60 + 3],
        "count": pd.array([1, None, 3], dtype="Int8"),
        "paid": [True, False, True],
        "when": pd.to_datetime(["2024-01-01", None, "2024-03-01"], utc=True),
        "town": ["Köln", None, "=1+1"],
        7: pd.Categorical([2, 1, 2], categories=[2, 1, 0], ordered=True),
    },
    index=pd.Index(["a", "b", "b"], name="who"),
)


def edited(frame, keep, added=None, levels=None):
    """The rows at `keep`, and one more with the cells of `added` and gaps elsewhere."""
    columns = []
    for column in columns_of(frame):
        cells = column.numbers()[keep]
        if added is not None:
            cells = np.append(cells, added.get(column.name, np.nan))
        columns.append(
            Column.of(column.name, cells, (levels or {}).get(column.name, column.levels))
        )
    return frame_of(columns, frame)


class Frames(unittest.TestCase):
    def test_comes_back_as_it_was(self):
        assert_frame_equal(Playground(FRAME).data, FRAME, check_exact=True)

    def test_removed_rows_leave_the_index_and_the_types(self):
        assert_frame_equal(edited(FRAME, [0, 2]), FRAME.iloc[[0, 2]], check_exact=True)
        assert_frame_equal(edited(FRAME, []), FRAME.iloc[[]])

    def test_a_new_row_keeps_the_types_that_hold_it(self):
        cells = {"age": 50, "mass": 2.5, "serial": 4, "paid": 1, "town": 0, "7": 1}
        result = edited(FRAME, [0, 1, 2], cells)
        assert_frame_equal(result.iloc[:3], FRAME, check_exact=True)
        self.assertEqual(
            result.loc["new 1", ["age", "paid", "town", 7]].tolist(), [50, False, "Köln", 1]
        )

    def test_a_type_widens_where_it_would_lose_a_value(self):
        result = edited(FRAME, [0], {"age": 20.5, "count": 300, "7": 2}, {"7": ["2", "1", "rare"]})
        self.assertEqual(result["age"].tolist(), [30, 20.5])
        self.assertEqual(result["count"].tolist(), [1, 300])
        self.assertEqual(result["serial"].tolist(), [2**60 + 1, pd.NA])
        self.assertEqual(result["paid"].dtype, "boolean")
        self.assertEqual(list(result[7].cat.categories), [2, 1, 0, "rare"])

    def test_new_rows_go_on_counting(self):
        frame = pd.DataFrame({"x": [1.5, 2.5], "y": ["a", "b"]}, index=[40, 7])
        self.assertEqual(list(edited(frame, [1], {"x": 0, "y": 0}).index), [7, 41])

    def test_first_model(self):
        frame = pd.DataFrame({"name": [f"n{i}" for i in range(30)], "x": range(30), "y": 0.5})
        view = Playground(frame)
        self.assertEqual((view.task, view.target, view.features), ("regression", "y", ["x"]))
        self.assertEqual(Playground(FRAME).task, "classification")

    def test_built_in_rows_need_no_page(self):
        rows = Playground(dataset="iris").data
        np.testing.assert_array_equal(rows.iloc[:, :4], load_iris().data)
        with self.assertRaisesRegex(RuntimeError, "has not sent them yet"):
            _ = Playground(dataset="moons", size=500).data


class Targets(unittest.TestCase):
    ROWS = pd.DataFrame(
        {"fare": [1.5, 2.5], "deck": [1, 2], "sex": ["f", "m"], "lived": [0, 1]},
    )

    def test_a_feature_becomes_the_target_and_goes_back(self):
        view = Playground(self.ROWS)
        view.feature_weights = [2, 3, 4]
        view.target = "fare"
        self.assertEqual((view.task, view.features), ("regression", ["deck", "sex"]))
        self.assertEqual(view.feature_weights, [3, 4])
        view.target = "lived"
        self.assertEqual((view.task, view.features), ("classification", ["fare", "deck", "sex"]))

    def test_the_only_feature_changes_places(self):
        view = Playground(self.ROWS[["fare", "deck"]])
        view.target = "fare"
        self.assertEqual(view.features, ["deck"])

    def test_a_chosen_task_stays_unless_the_target_is_text(self):
        given, assigned = Playground(self.ROWS, task="regression"), Playground(self.ROWS)
        assigned.task = "regression"
        for view in (given, assigned):
            view.target = "deck"
            self.assertEqual(view.task, "regression")
            view.target = "sex"
            self.assertEqual(view.task, "classification")

    def test_of_a_built_in_data_set(self):
        first, *others = Playground(dataset="iris").features
        view = Playground(dataset="iris", target=first)
        self.assertEqual((view.task, view.features), ("regression", others))


class Refusals(unittest.TestCase):
    def test_bad_arguments(self):
        cases = [
            ({"k": 0}, "k must be a whole number from 1 to .*, not 0"),
            ({"k": "three"}, 'k must be a whole number .*, not "three"'),
            ({"test_size": 2}, "test_size must be a number from 0 to 0.95, not 2"),
            ({"metric": "l2"}, 'metric must be .*euclidean.*, not "l2"'),
            ({"n_neighbors": 3}, '"n_neighbors" is not a setting. .*test_size'),
            ({"target": "speces"}, 'target must be the name or number of a column, not "speces"'),
            ({"target": "town", "task": "regression"}, '"town"'),
            ({"hide": ["sores"]}, '"sores" cannot be hidden'),
        ]
        for arguments, message in cases:
            with self.subTest(arguments), self.assertRaisesRegex(ValueError, message):
                Playground(FRAME, **arguments)
        with self.assertRaisesRegex(ValueError, "overfitting"):
            Playground(lesson="overfit")
        with self.assertRaisesRegex(ValueError, '"x1"'):
            Playground([[np.inf], [1]], [0, 1])
        with self.assertRaisesRegex(ValueError, "500,000"):
            Playground(np.zeros((500_001, 1)), np.zeros(500_001))

    def test_a_refused_value_changes_nothing(self):
        view = Playground(k=np.int64(9))
        with self.assertRaises(ValueError):
            view.k = 2.5
        self.assertEqual(view.k, 9)


class Pipelines(unittest.TestCase):
    def test_arrays(self):
        rows, y = load_iris(return_X_y=True)
        view = Playground(rows, y, k=9, metric="manhattan")
        model = pickle.loads(pickle.dumps(view.to_sklearn().fit(rows, y)))
        expected = KNeighborsClassifier(9, p=1, algorithm="kd_tree").fit(rows, y)
        np.testing.assert_array_equal(model.predict_proba(rows), expected.predict_proba(rows))

    def test_rows_with_gaps_are_left_out_unless_they_are_filled(self):
        frame = pd.DataFrame(
            {
                "x": [0, 1, np.nan, 3, 4],
                "port": ["S", None, "C", "S", "C"],
                "y": pd.array([0, 1, 1, None, 1], dtype="Int64"),
            }
        )
        for impute, rows, answer in (("none", 2, 0), ("median", 4, 1)):
            model = Playground(frame, k=1, impute=impute).to_sklearn().fit(frame, frame["y"])
            self.assertEqual(model[-1].n_samples_fit_, rows)
            self.assertEqual(model.predict(pd.DataFrame({"x": [1.5], "port": ["S"]})), [answer])

    def test_no_equivalent(self):
        for settings in ({"ties": "nearest"}, {"dataset": "sine", "aggregate": "median"}):
            with self.subTest(settings), self.assertRaisesRegex(NotImplementedError, "scikit"):
                Playground(**settings).to_sklearn()


unittest.main()
