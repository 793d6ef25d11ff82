# What `make install` copies, and the Debian package of the same files.

include(GNUInstallDirs)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_subdirectory(dist)
endif()

set(manual ${CMAKE_CURRENT_BINARY_DIR}/tabuleiro.1)
set(completion ${CMAKE_CURRENT_BINARY_DIR}/tabuleiro.bash)
add_custom_command(
  OUTPUT ${manual}.gz ${completion}
  COMMAND tabuleiro describe man > ${manual}
  COMMAND gzip -9nf ${manual}
  COMMAND tabuleiro describe bash > ${completion}
  DEPENDS tabuleiro
  COMMENT "Writing the manual page and the completion")
add_custom_target(descriptions ALL DEPENDS ${manual}.gz ${completion})

install(TARGETS tabuleiro)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} RENAME tabuleiro
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES tabuleiro.service DESTINATION lib/systemd/system)
install(FILES ../README.md ../CONTRIBUTING.md ../LICENSE ../THIRD_PARTY_NOTICES.md TYPE DOC)
install(FILES ../LICENSE RENAME copyright TYPE DOC)
install(FILES nginx.conf nginx-velha.conf DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)
install(DIRECTORY ../docs ../examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Tabuleiro maintainers <tabuleiro@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "board-game club in one program")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Serves Jogo da Velha, Lig4, Reversi, Dino World and Medium War to browsers,
phones and terminals, with bots, ratings and tournaments.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The schema has STRICT tables, which no symbol tells of.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "adduser, libsqlite3-0 (>= 3.37)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nats-server, nginx, postgresql, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(GLOB CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA CONFIGURE_DEPENDS debian/*)
include(CPack)
