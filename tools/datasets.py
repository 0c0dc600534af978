"""Writes assets/data from the scikit-learn and vega-datasets packages.

    python tools/datasets.py [FOLDER]

Each line is a column, and the last is the target. two-class.csv and lecture-regression.csv are not
written: they are kept as first drawn, because today's make_classification draws other points.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from sklearn import datasets
from sklearn.utils import Bunch

ROOT = Path(__file__).resolve().parent.parent
Cell = str | float | None
Rows = list[Sequence[Cell]]


def cell_text(cell: Cell) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    return repr(float(cell)).removesuffix(".0")


def labelled(data: Bunch, target: str, labels: Iterable[Cell] | None = None) -> Rows:
    if labels is None:
        labels = data.target_names[data.target]
    return [
        [*data.feature_names, target],
        *([*x, y] for x, y in zip(data.data, labels, strict=True)),
    ]


def diabetes() -> Rows:
    data = datasets.load_diabetes(scaled=False)
    return labelled(data, "progression", data.target)


def digits() -> Rows:
    data = datasets.load_digits()
    rows: Rows = [[*data.feature_names, "digit"]]
    for image, digit in zip(data.data, data.target, strict=True):
        rows.append([*(chr(ord("a") + int(pixel)) for pixel in image), digit])
    return rows


def penguins() -> Rows:
    source = ROOT / "node_modules" / "vega-datasets" / "data" / "penguins.json"
    sizes = ["Beak Length (mm)", "Beak Depth (mm)", "Flipper Length (mm)", "Body Mass (g)"]
    sexes = {"MALE": "male", "FEMALE": "female"}  # one unknown sex is written "."
    rows: Rows = [[*(name.lower() for name in sizes), "island", "sex", "species"]]
    for bird in json.loads(source.read_text()):
        rows.append(
            [
                *(bird[name] for name in sizes),
                bird["Island"],
                sexes.get(bird["Sex"]),
                bird["Species"],
            ]
        )
    return rows


def column_line(name: Cell, *cells: Cell) -> str:
    """Pixels are a letter each, and need no commas."""
    joint = "" if str(name).startswith("pixel_") else ","
    return f"{name},{joint.join(map(cell_text, cells))}\n"


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "assets" / "data"
    tables = {
        "iris": labelled(datasets.load_iris(), "species"),
        "penguins": penguins(),
        "wine": labelled(datasets.load_wine(), "cultivar"),
        "breast-cancer": labelled(datasets.load_breast_cancer(), "diagnosis"),
        "diabetes": diabetes(),
        "digits": digits(),
    }
    for key, rows in tables.items():
        lines = (column_line(*column) for column in zip(*rows, strict=True))
        (folder / f"{key}.csv").write_text("".join(lines), newline="\n")


if __name__ == "__main__":
    main()
