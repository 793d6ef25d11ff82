# Libraries that several folders use; a folder finds the ones that only it needs.
# tools/packages.txt lists the Debian packages that provide them.

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(tl-expected REQUIRED)

if(NOT TABULEIRO_PYTHON_ONLY)
  find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS url)
  find_package(spdlog REQUIRED)
  find_package(Threads REQUIRED)
endif()

if(TABULEIRO_TESTS)
  find_package(GTest REQUIRED CONFIG)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
endif()
