cmake_minimum_required(VERSION 3.24)
project(knn_playground LANGUAGES CXX)

option(KNN_TESTS "Build the native tests, and the core under sanitizers" OFF)
option(KNN_QUICK_LINK "Link the WebAssembly without optimising it" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/layers.cmake)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # Exceptions serve one purpose: surviving std::bad_alloc.
  add_compile_options(-msimd128 -fwasm-exceptions -DNDEBUG -Oz -Wno-version-check)
elseif(KNN_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

knn_layer(base core/base PRIVATE nlohmann_json::nlohmann_json FastFloat::fast_float)
knn_layer(text core/text PUBLIC knn::base)
knn_layer(knn core/knn PUBLIC knn::text)
knn_layer(data core/data PUBLIC knn::text PRIVATE FastFloat::fast_float)
knn_layer(app core/app PUBLIC knn::knn knn::data nlohmann_json::nlohmann_json)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(web/CMakeLists.txt)
elseif(KNN_TESTS)
  # Under sanitizers, optimising this layer takes far longer than running its tests.
  target_compile_options(knn_app PRIVATE -O0)
  add_subdirectory(tests/native)
endif()
knn_embed_assets(knn_data ${PROJECT_SOURCE_DIR}/assets ${KNN_FONT_ASSETS})
