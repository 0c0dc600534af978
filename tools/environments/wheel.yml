# Builds the Python package.
dependencies:
  - hatchling=1.32.4
