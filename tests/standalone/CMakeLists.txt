# The rules and the table stand alone: all of their code links into a shared library, which then asks
# the system for no thread, socket, database or cryptography.

# A sanitizer leaves its own symbols undefined in a shared library.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()

get_target_property(folders standalone_folders INTERFACE_LINK_LIBRARIES)
list(FILTER folders EXCLUDE REGEX "^::@")  # CMake's own marks
list(TRANSFORM folders REPLACE "(.+)" "$<TARGET_OBJECTS:\\1>" OUTPUT_VARIABLE objects)

add_library(standalone_rules SHARED ${objects})
target_link_libraries(standalone_rules PRIVATE ${folders})
target_link_options(standalone_rules PRIVATE -Wl,--no-undefined)
add_dependencies(every_test standalone_rules)

set(forbidden
    "pthread_create|thrd_create|_M_start_thread"
    " (socket|socketpair|bind|connect|listen|accept4?|getaddrinfo)[@\n]"
    " (sqlite3_|PQ[a-z]|sodium_|crypto_|randombytes_)")
add_test(NAME Standalone.TheRulesNeedNoThreadSocketDatabaseOrSodium
         COMMAND ${CMAKE_NM} --dynamic --undefined-only $<TARGET_FILE:standalone_rules>)
set_tests_properties(Standalone.TheRulesNeedNoThreadSocketDatabaseOrSodium PROPERTIES
                     FAIL_REGULAR_EXPRESSION "${forbidden}")
