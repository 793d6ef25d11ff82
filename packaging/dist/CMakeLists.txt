# The target `dist`: a tarball whose program needs only the C library. It links the objects of
# `tabuleiro` a second time, against Debian's static libraries.

# Each ends up inside the program, so its licence goes into the tarball.
set(archives boost_json boost_url boost_container csv edit tinfo bsd md qrcodegencpp sodium sqlite3
    icui18n icuuc utf8proc xml2 z lzma)
list(TRANSFORM archives REPLACE "(.+)" "lib\\1.a")
list(TRANSFORM archives PREPEND -l: OUTPUT_VARIABLE libraries)

# The folders' files, since their targets would bring the shared libraries along.
get_target_property(folders every_folder INTERFACE_LINK_LIBRARIES)
list(FILTER folders EXCLUDE REGEX "^::@")  # CMake's own marks
list(APPEND folders app)
list(TRANSFORM folders REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE folder_files)

add_library(dist_parts OBJECT EXCLUDE_FROM_ALL fmt.cpp spdlog.cpp without_cluster.cpp
            without_icu_tables.cpp)
target_link_libraries(dist_parts PRIVATE storage_nats storage spdlog::spdlog PkgConfig::icu)
set_target_properties(dist_parts PROPERTIES UNITY_BUILD OFF)

add_executable(dist_program EXCLUDE_FROM_ALL $<TARGET_OBJECTS:tabuleiro> $<TARGET_OBJECTS:dist_parts>)
add_dependencies(dist_program ${folders})
target_link_libraries(dist_program PRIVATE -Wl,--start-group ${folder_files} ${libraries}
                      -Wl,--end-group Threads::Threads)
target_link_options(dist_program PRIVATE -static-libstdc++ -static-libgcc -s)
set_target_properties(dist_program PROPERTIES OUTPUT_NAME tabuleiro LINKER_LANGUAGE CXX)

add_custom_target(dist
  COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CURRENT_SOURCE_DIR}/pack
          $<TARGET_FILE:dist_program>
          ${PROJECT_BINARY_DIR}/dist/tabuleiro-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
          ${archives}
  COMMENT "Packing the tarball"
  VERBATIM)
