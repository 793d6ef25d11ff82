find_package(SQLiteCpp REQUIRED GLOBAL)

tabuleiro_library(PUBLIC club PRIVATE SQLiteCpp TESTED_WITH SQLiteCpp)

# migrations.inc lists the scripts as string literals.
file(GLOB scripts CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
set(literals "")
foreach(script IN LISTS scripts)
  file(READ ${script} text)
  string(APPEND literals "R\"sql(${text})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migrations.inc CONTENT "@literals@" @ONLY)
target_include_directories(store PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
