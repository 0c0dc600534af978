cmake_minimum_required(VERSION 3.24)
project(knn_playground LANGUAGES CXX)

option(KNN_TESTS "Build the native tests, and the core under sanitizers" OFF)
option(KNN_QUICK_LINK "Link the WebAssembly without optimising it" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(tools/cmake/dependencies.cmake)
include(tools/cmake/layers.cmake)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  # Exceptions serve one purpose: surviving std::bad_alloc.
  add_compile_options(-msimd128 -fwasm-exceptions -fno-rtti -fno-c++-static-destructors -Oz
    -Wno-version-check)
  # The last gives std::function a table in place of virtual functions. libc++ itself takes none.
  add_compile_definitions(NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 _LIBCPP_ABI_OPTIMIZED_FUNCTION)
elseif(KNN_TESTS)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

knn_layer(base core/base PRIVATE Eigen3::Eigen)
knn_layer(text core/text PUBLIC knn::base PRIVATE nlohmann_json::nlohmann_json FastFloat::fast_float)
knn_layer(knn core/knn PUBLIC knn::text)
knn_layer(learn core/learn PUBLIC knn::knn)
knn_layer(data core/data PUBLIC knn::text PRIVATE FastFloat::fast_float)
knn_layer(scene core/scene PUBLIC knn::learn knn::data)
knn_layer(analysis core/analysis PUBLIC knn::scene PRIVATE nlohmann_json::nlohmann_json)
knn_layer(plot core/plot PUBLIC knn::analysis)
knn_layer(lessons core/lessons PUBLIC knn::analysis)
knn_layer(format core/format PUBLIC knn::lessons nlohmann_json::nlohmann_json)
knn_layer(documents core/documents PUBLIC knn::format)
knn_layer(api core/api PUBLIC knn::documents)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(web/CMakeLists.txt)
elseif(KNN_TESTS)
  # Under sanitizers, optimising these layers takes far longer than running their tests.
  foreach(layer scene analysis plot lessons format documents api)
    target_compile_options(knn_${layer} PRIVATE -O0)
  endforeach()
  add_subdirectory(tests/native)
endif()
knn_embed_assets(knn_data ${PROJECT_SOURCE_DIR}/assets ${KNN_FONT_ASSETS})
