# The peer for images, which only the benchmark installs. Its MKL build does not load everywhere.
dependencies:
  - faiss-cpu=1.10.0
  - nomkl
