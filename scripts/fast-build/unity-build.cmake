# Most of the time of compiling HiGHS goes into its headers, which a unity build reads once per batch.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
# -O3 takes longer to compile.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")

# We do not use HiGHS's file readers, analyses or other solvers, so they become one unit at -O1.
# -O0 would not do: the linker may take its copies of the standard library's templates for everyone.
function(set_unused_sources_apart)
  if(NOT TARGET highs)
    return()
  endif()
  set(pattern "^(io/(File|HM|L)|ipm/hipo/|pdlp/|qpsolver/|presolve/ICrash|lp_data/.*(Debug|Deprecated|Iis|Ranging)).*(cpp|cc)$")
  get_target_property(used highs SOURCES)
  get_target_property(folder highs SOURCE_DIR)
  set(unused ${used})
  list(FILTER used EXCLUDE REGEX ${pattern})
  list(FILTER unused INCLUDE REGEX ${pattern})
  list(TRANSFORM unused REPLACE ".+" "#include \"${folder}/\\0\"\n")
  set(unit ${CMAKE_BINARY_DIR}/unused.cpp)
  file(WRITE ${unit} ${unused})
  set_source_files_properties(${unit} TARGET_DIRECTORY highs PROPERTIES COMPILE_OPTIONS -O1)
  set_property(TARGET highs PROPERTY SOURCES ${used} ${unit})
  # This gives IPX a batch of its own. Beside HighsExternalApi.cpp, one of its names is ambiguous.
  set_property(TARGET highs PROPERTY UNITY_BUILD_BATCH_SIZE 53)
endfunction()

# CMake reads this file twice.
if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
  cmake_language(DEFER CANCEL_CALL apart)
  cmake_language(DEFER ID apart CALL set_unused_sources_apart)
endif()
