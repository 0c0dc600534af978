# The build system and the header libraries of the core.
dependencies:
  - cmake
  - ninja
  - nlohmann_json=3.12.0
  - fast_float=8.1.0
