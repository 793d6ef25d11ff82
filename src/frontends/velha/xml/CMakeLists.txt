find_package(LibXml2 REQUIRED)

tabuleiro_library(PUBLIC club frontends_velha_player PRIVATE LibXml2::LibXml2
                  TESTED_WITH storage)

# velha_xsd.inc is the schema as a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS velha.xsd)
file(READ velha.xsd schema)
file(CONFIGURE OUTPUT velha_xsd.inc CONTENT "R\"xsd(@schema@)xsd\"\n" @ONLY)
target_include_directories(frontends_velha_xml PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
