# knn_precompile(target headers...) parses the standard headers and these once for a whole target.
function(knn_precompile target)
  if(PROJECT_IS_TOP_LEVEL)
    set(headers algorithm array bit cmath coroutine functional map memory numeric optional set span
      string variant vector ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
  endif()
endfunction()
