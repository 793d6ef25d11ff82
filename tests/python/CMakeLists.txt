# Each test_*.py runs on the package in the build folder.

# The interpreter cannot load a module that was built with a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME Python.${name} COMMAND ${Python_EXECUTABLE} -B ${file})
  set_tests_properties(Python.${name} PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python;TABULEIRO=$<TARGET_FILE:tabuleiro>")
endforeach()
