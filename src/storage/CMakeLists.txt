pkg_check_modules(libpq REQUIRED IMPORTED_TARGET GLOBAL libpq)
pkg_check_modules(sqlite3 REQUIRED IMPORTED_TARGET GLOBAL sqlite3)

tabuleiro_library(PUBLIC club club_study PRIVATE PkgConfig::libpq PkgConfig::sqlite3 PkgConfig::utf8proc
                  TESTED_WITH test_club)

# What needs libpq stays in object files of its own, so that packaging/dist can link without it.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  file(GLOB postgres_sources CONFIGURE_DEPENDS postgres/*.cpp postgres_store.cpp transfer.cpp)
  set_source_files_properties(${postgres_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# DIALECT_migrations.inc lists the scripts as string literals.
foreach(dialect postgres sqlite)
  file(GLOB scripts CONFIGURE_DEPENDS ${dialect}/migrations/*.sql)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
  set(literals "")
  foreach(script IN LISTS scripts)
    file(READ ${script} text)
    string(APPEND literals "R\"sql(${text})sql\",\n")
  endforeach()
  file(CONFIGURE OUTPUT ${dialect}_migrations.inc CONTENT "@literals@" @ONLY)
endforeach()
target_include_directories(storage PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
