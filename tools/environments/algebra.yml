# Linear algebra: headers only, for core/base/linear_algebra.cpp.
dependencies:
  - eigen=5.0.1
