# The core's header libraries: an installed copy if CMake finds one, else the upstream release.
include(FetchContent)
FetchContent_Declare(nlohmann_json
  URL https://github.com/nlohmann/json/releases/download/v3.12.0/json.tar.xz
  URL_HASH SHA256=42f6e95cad6ec532fd372391373363b62a14af6d771056dbfc86160e6dfff7aa
  FIND_PACKAGE_ARGS 3.11)
FetchContent_Declare(FastFloat
  URL https://github.com/fastfloat/fast_float/archive/v8.1.0.tar.gz
  URL_HASH SHA256=4bfabb5979716995090ce68dce83f88f99629bc17ae280eae79311c5340143e1
  FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(nlohmann_json FastFloat)
