# A prefix of its own: Emscripten's package pulls in Binaryen 117, which cannot optimise its output.
dependencies:
  - binaryen=121
