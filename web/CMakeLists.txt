# The two WebAssembly modules: the library, and the page.
# KNN_IMGUI is the folder of Dear ImGui that tools/sources.mjs has fetched and checked.
set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp
  backends/imgui_impl_sdl2.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND ${KNN_IMGUI}/)
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC ${KNN_IMGUI} ${KNN_IMGUI}/backends)
target_compile_definitions(imgui PUBLIC ImDrawIdx=unsigned IMGUI_USE_WCHAR32 IMGUI_IMPL_OPENGL_ES3
  IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_DEFAULT_FONT
  IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
target_compile_options(imgui PRIVATE --use-port=sdl2 -fignore-exceptions)

knn_layer(platform web/platform PUBLIC knn::text imgui)
knn_layer(ui web/ui PUBLIC knn::plot knn::platform)
knn_precompile(knn_ui ui/views/view.hpp)
target_compile_options(knn_platform PRIVATE --use-port=sdl2)

include(tools/cmake/optimisation.cmake)

# Bindings register themselves, so they are linked as objects: an archive's would be dropped.
knn_include_view(bindings_view bindings web/bindings)
foreach(part common library page)
  file(GLOB sources CONFIGURE_DEPENDS web/bindings/${part}/*.?pp)
  add_library(knn_${part}_bindings OBJECT ${sources})
  target_include_directories(knn_${part}_bindings PUBLIC ${bindings_view})
  target_link_libraries(knn_${part}_bindings PUBLIC knn::api)
endforeach()
knn_precompile(knn_page_bindings bindings/page/page.hpp nlohmann/json.hpp)

function(knn_module name optimisation)
  add_executable(knn_${name} ${ARGN})
  target_link_libraries(knn_${name} PRIVATE knn_${name}_bindings knn_common_bindings embind)
  set_target_properties(knn_${name} PROPERTIES SUFFIX .js)
  target_link_options(knn_${name} PRIVATE $<IF:$<BOOL:${KNN_QUICK_LINK}>,-O1,${optimisation}>
    -msimd128 -fwasm-exceptions -fno-rtti -Wno-version-check -sMODULARIZE -sENVIRONMENT=web
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=16MB -sMAXIMUM_MEMORY=2GB
    -sSTACK_SIZE=1MB -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
endfunction()

knn_module(library -O3)
target_link_options(knn_library PRIVATE --no-entry)

file(GLOB page_sources CONFIGURE_DEPENDS web/*.cpp)
# Views register themselves too.
knn_module(page -O2 ${page_sources} $<TARGET_OBJECTS:knn_ui>)
target_link_libraries(knn_page PRIVATE knn::ui)
target_link_options(knn_page PRIVATE --use-port=sdl2 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0)
# The page is shrunk for xz, which wants repeats close together. So few functions are inlined or
# merged, and they are sorted by name, which the symbol map keeps until then. Linking with -Oz would
# sort them by use at the very end.
set(shrinking --one-caller-inline-max-function-size=30 --skip-pass=merge-similar-functions
  --skip-pass=memory-packing --skip-pass=local-cse --traps-never-happen --gufa-optimizing -Oz
  --reorder-functions-by-name)
list(JOIN shrinking , shrinking)
if(NOT KNN_QUICK_LINK)
  target_link_options(knn_page PRIVATE --emit-symbol-map -sBINARYEN_EXTRA_PASSES=${shrinking})
endif()
foreach(source web/sdl_trim.cpp web/gl_trim.cpp web/imgui_trim.cpp)
  file(READ ${source} trim)
  string(REGEX MATCHALL "__wrap_[A-Za-z0-9_]+" wrapped "${trim}")
  list(TRANSFORM wrapped REPLACE "__wrap_" "LINKER:--wrap=")
  target_link_options(knn_page PRIVATE ${wrapped})
endforeach()
file(GLOB js_libraries CONFIGURE_DEPENDS web/platform/*.js)
foreach(library ${js_libraries})
  target_link_options(knn_page PRIVATE --js-library=${library})
endforeach()
set_target_properties(knn_page PROPERTIES LINK_DEPENDS "${js_libraries}")

set(KNN_FONT_ASSETS ${PROJECT_BINARY_DIR}/assets)
