# The native compiler, the linters, and the oracles and peers of the tests and benchmarks.
dependencies:
  - clangxx=22.1.0
  - compiler-rt=22.1.0
  - clang-tools=22.1.0
  - lld=22.1.0
  - doctest=2.5.2
  - nanoflann=1.6.1
  - scikit-learn=1.9.1
  - pandas=3.0.6
