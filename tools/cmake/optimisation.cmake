# The WebAssembly is built for size (-Oz), except these files. `npm run bench` shows what a level
# gains, and its section `page` what it costs. -O3 is larger than -O2, and no faster.
function(knn_optimise level folder)
  foreach(name ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/${name}.cpp)
    if(NOT sources)
      message(FATAL_ERROR "There is no ${folder}/${name}.cpp to optimise.")
    endif()
    # Clang refuses headers that were precompiled at another level.
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${level}
      SKIP_PRECOMPILE_HEADERS ON)
  endforeach()
endfunction()

# Loops over every query, cell or pixel, which need unrolling and vectors.
knn_optimise(-O2 core/base linear_algebra random shared_vector feature_matrix)
knn_optimise(-O2 core/knn search vote predict gather distance/* regions/* search/*)
knn_optimise(-O2 core/learn sweep linear/regions)
knn_optimise(-O2 core/data columns generators)
knn_optimise(-O2 core/data/import csv idx lines outline sheet row_block number_column written_number)
knn_optimise(-O2 core/plot colouring marker_raster)
knn_optimise(-O2 web/ui/views/plot points)

# Loops over every row, which need small functions inlined and no more. These overrule the above.
knn_optimise(-Os core/knn curve gaps whole_vote model model_edits regions/by_query
  regions/edit_reach search/index search/fit_projection)
knn_optimise(-Os core/learn pca report roc split linear/logistic linear/model)
knn_optimise(-Os core/data generated_things import/read_table import/profile checks/missing_codes
  checks/repeated_rows)
knn_optimise(-Os core/scene examples features edits/classes edits/framing edits/split)
knn_optimise(-Os core/plot borders disagreement hit_test polyline)
knn_optimise(-Os core/format packed_column)
knn_optimise(-Os core/api arguments library/queries library/regions)
knn_optimise(-Os web/platform plot_png)
