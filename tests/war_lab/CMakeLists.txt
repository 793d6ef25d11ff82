# What Medium War's tests and bench/war share. It is optimised, because the benchmark times it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(war_lab STATIC ${sources})
target_link_libraries(war_lab PUBLIC games_war)
tabuleiro_expose_headers(war_lab war_lab)
