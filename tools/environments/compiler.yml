# Builds the WebAssembly.
dependencies:
  - emscripten=4.0.9
