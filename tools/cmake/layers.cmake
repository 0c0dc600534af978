# Sets `result` to an include directory that shows one folder, as "name/...", and nothing else. So a
# target can include only the layers that it links.
function(knn_include_view result name folder)
  set(view ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${name} SYMBOLIC)
  set(${result} ${view} PARENT_SCOPE)
endfunction()

# knn_layer(name folder libraries...) makes knn::name from the sources in a folder.
function(knn_layer name folder)
  knn_include_view(view ${name} ${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.?pp)
  add_library(knn_${name} STATIC ${sources})
  add_library(knn::${name} ALIAS knn_${name})
  set_target_properties(knn_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(knn_${name} PUBLIC ${view})
  target_link_libraries(knn_${name} ${ARGN})
  target_compile_features(knn_${name} PUBLIC cxx_std_20)
  # No fused multiply-add: distances, and so ties, come out the same on every processor.
  target_compile_options(knn_${name} PUBLIC -ffp-contract=off)
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(knn_${name} PUBLIC -Wall -Wextra -Wno-missing-field-initializers -Werror)
  endif()
endfunction()

# knn_embed_assets(target folders...) compiles the files in the folders' subfolders into the target,
# where "data/assets.hpp" finds them. Translations are left out: only the page carries them, packed.
function(knn_embed_assets target)
  set(files "")
  foreach(folder ${ARGN})
    file(GLOB found CONFIGURE_DEPENDS ${folder}/*/*)
    list(APPEND files ${found})
  endforeach()
  list(FILTER files EXCLUDE REGEX "\\.po$")
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_assets.cmake)
  set(source ${PROJECT_BINARY_DIR}/embedded_assets.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DSOURCE=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
endfunction()
