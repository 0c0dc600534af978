# A libFuzzer program for each parser.
option(KNN_FUZZ_COVERAGE "Let the fuzzers see which branches of the core they reach" OFF)
# A long run repays the time that optimising takes.
set(optimisation -O0)
if(KNN_FUZZ_COVERAGE)
  set(optimisation -O1)
  foreach(layer base text data scene analysis lessons format documents)
    target_compile_options(knn_${layer} PRIVATE ${optimisation} -fsanitize=fuzzer-no-link)
  endforeach()
endif()

foreach(name link scene lesson table hand_in resume idx)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/${name}_fuzzer.cpp)
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/native)
  target_compile_definitions(fuzz_${name} PRIVATE KNN_ROOT="${PROJECT_SOURCE_DIR}")
  target_compile_options(fuzz_${name} PRIVATE ${optimisation} -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE knn::api)
endforeach()
