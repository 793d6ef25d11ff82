# One target a folder. `src/net` is the target `net` and `src/games/lig4` is `games_lig4`.

# A newer compiler brings new warnings, which must not stop a user's build.
string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Debug debugging)
option(TABULEIRO_WERROR "Treat warnings as errors" ${debugging})

# -Wrestrict gives false alarms on string concatenation in g++ 12 (GCC bug 105329).
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                    $<$<BOOL:${TABULEIRO_WERROR}>:-Werror>
                    -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# What `app`, and only it, links to.
add_library(every_folder INTERFACE)

# All that CTest needs, which leaves out most benchmarks and tools.
add_custom_target(every_test)

# The tests that also run under ThreadSanitizer. They carry the label `server`.
add_custom_target(server_tests)
set(server_folders "^(runtime|net|club|storage|frontends/web|frontends/velha/xml)")

# The folders that another program can embed: see tests/standalone.
add_library(standalone_folders INTERFACE)
set(standalone_folders "^(base|game|games|table)(/|$)")

# Adds every folder under `parent` that has a CMakeLists.txt.
function(tabuleiro_add_subfolders parent)
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS ${parent}/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Lets `target`, and whatever links to it, include the current folder as "`name`/...".
# Each folder has an include root of its own, so including an undeclared dependency fails.
function(tabuleiro_expose_headers target name)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET name PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# The .cpp files under `root`/`name`, without those of subfolders that are targets themselves.
function(tabuleiro_own_sources result root name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${root}/${name}/*.cpp)
  file(GLOB lists RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/${name}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH subfolder)
    list(FILTER sources EXCLUDE REGEX "/${root}/${subfolder}/")
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes the current folder of `src` a library, and the matching folder of `tests` its tests.
#   PUBLIC, PRIVATE   what it links to
#   TESTED_WITH       what its tests link to besides
function(tabuleiro_library)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "PUBLIC;PRIVATE;TESTED_WITH")
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" target ${name})

  tabuleiro_own_sources(sources src ${name})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  tabuleiro_expose_headers(${target} ${name})
  # Games read few headers, so batches would save little and would change how engines are inlined.
  if(name MATCHES "^games/" AND CMAKE_BUILD_TYPE STREQUAL "Release")
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  endif()
  # Hidden symbols keep position-independent code as direct as a program's own. A precompiled header
  # would have to match these flags, and each game's choice of optimisation.
  if(name MATCHES "${standalone_folders}")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                          CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_link_libraries(standalone_folders INTERFACE ${target})
  else()
    tabuleiro_use_precompiled(${target} sources)
  endif()
  if(NOT name STREQUAL "app")
    target_link_libraries(every_folder INTERFACE ${target})
  endif()

  tabuleiro_own_sources(tests tests ${name})
  if(TABULEIRO_TESTS AND tests)
    add_executable(${target}_test ${tests})
    target_link_libraries(${target}_test PRIVATE ${target} test_support ${arg_TESTED_WITH})
    # Optimising the tests themselves would triple their compile time and save little.
    target_compile_options(${target}_test PRIVATE -O0)
    # Only the fuzzers read coverage, and they link no test.
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
      target_compile_options(${target}_test PRIVATE -fno-sanitize-coverage=inline-8bit-counters,pc-table)
    endif()
    tabuleiro_use_precompiled(${target}_test tests)
    set_target_properties(${target}_test PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(every_test ${target}_test)
    set(label ${target})
    if(name MATCHES "${server_folders}")
      add_dependencies(server_tests ${target}_test)
      set(label server)
    endif()
    gtest_discover_tests(${target}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${label})
  endif()
endfunction()
