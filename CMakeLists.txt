cmake_minimum_required(VERSION 3.25)
project(tabuleiro VERSION 0.1.0 DESCRIPTION "A board-game club in one program" LANGUAGES C CXX)

option(TABULEIRO_TESTS "Build the tests and the benchmarks" OFF)
option(TABULEIRO_PYTHON_ONLY "Build only the rules and the Python module, as pip does" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A precompiled header holds paths and times, which a cache would bring back stale.
find_program(CCACHE ccache)
if(CCACHE AND NOT TABULEIRO_PRECOMPILE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)
include(cmake/Precompiled.cmake)

if(TABULEIRO_PYTHON_ONLY)
  add_subdirectory(src/base)
  add_subdirectory(src/game)
  tabuleiro_add_subfolders(src/games)
  add_subdirectory(src/frontends/python)
  return()
endif()

if(TABULEIRO_TESTS)
  enable_testing()
endif()

tabuleiro_add_subfolders(src)
add_subdirectory(packaging)
if(TABULEIRO_TESTS)
  tabuleiro_add_subfolders(tests)
  tabuleiro_add_subfolders(bench)
endif()
