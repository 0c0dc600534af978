# JupyterLab and what the Python package needs there, for its tests, and Python's linters.
dependencies:
  - anywidget=0.11.0
  - jupyterlab=4.6.4
  - mypy=2.3.0
  - pandas=3.0.6
  - pandas-stubs=3.0.0.260204
  - pip=26.2.1
  - ruff=0.16.9
  - scikit-learn=1.9.1
