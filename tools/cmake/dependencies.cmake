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
FetchContent_Declare(Eigen3
  URL https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
  URL_HASH SHA256=e9c326dc8c05cd1e044c71f30f1b2e34a6161a3b6ecf445d56b53ff1669e3dec
  FIND_PACKAGE_ARGS 5.0 NO_MODULE)
FetchContent_MakeAvailable(nlohmann_json FastFloat Eigen3)
