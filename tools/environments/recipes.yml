# The platforms on which the tests build the recipes of docs/recipes.md.
dependencies:
  - actionlint=1.7.12
  - quarto=1.9.38
  - sphinx=9.1.0
