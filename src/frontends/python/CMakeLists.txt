# The module `tabuleiro._native`. setup.py builds it alone. Built with the tests, it lies in a whole
# package under the build folder's `python`.

if(NOT TABULEIRO_TESTS AND NOT TABULEIRO_PYTHON_ONLY)
  return()
endif()

set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python that the module is for")
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED CONFIG)
find_library(CSV_ARCHIVE libcsv.a REQUIRED)
find_library(UTF8PROC_ARCHIVE libutf8proc.a REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(frontends_python OBJECT ${sources})
target_link_libraries(frontends_python PRIVATE games games_war pybind11::headers Python::Module)
target_compile_definitions(frontends_python PRIVATE TABULEIRO_VERSION="${PROJECT_VERSION}")
tabuleiro_expose_headers(frontends_python frontends/python)

# What stands in for the libraries that have no archive fit for a module.
add_library(python_libraries OBJECT linked/boost_json.cpp linked/without_icu.cpp
            ${PROJECT_SOURCE_DIR}/packaging/dist/fmt.cpp)
target_link_libraries(python_libraries PRIVATE base PkgConfig::icu)
set_target_properties(python_libraries PROPERTIES UNITY_BUILD OFF)
set_target_properties(frontends_python python_libraries PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

# The folders' files, since their targets would bring the shared libraries along.
file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/games/*/CMakeLists.txt)
list(TRANSFORM folders REPLACE "games/(.+)/CMakeLists.txt" "games_\\1")
list(APPEND folders games game base)
list(TRANSFORM folders REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE folder_files)

set(package ${PROJECT_BINARY_DIR}/python/tabuleiro)
Python_add_library(python_module MODULE WITH_SOABI $<TARGET_OBJECTS:frontends_python>
                   $<TARGET_OBJECTS:python_libraries>)
add_dependencies(python_module ${folders})
target_link_libraries(python_module PRIVATE -Wl,--start-group ${folder_files} -Wl,--end-group
                      ${CSV_ARCHIVE} ${UTF8PROC_ARCHIVE})
target_link_options(python_module PRIVATE $<$<CONFIG:Release>:-s>
                    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/linked/exports.map)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _native LINKER_LANGUAGE CXX
                      LIBRARY_OUTPUT_DIRECTORY ${package})
install(TARGETS python_module DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)

add_custom_target(python_package ALL
                  ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/python/tabuleiro ${package})
add_dependencies(python_package python_module)
