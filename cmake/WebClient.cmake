# Bundles web/ and compiles the result into `target` as `app::web_assets()`.
function(tabuleiro_embed_web_client target)
  find_program(NODE NAMES node nodejs REQUIRED)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(bundle ${PROJECT_BINARY_DIR}/web)
  set(source ${PROJECT_BINARY_DIR}/web_assets.cpp)
  set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${web}/src/* ${web}/static/* ${web}/openapi/*
       ${web}/target/* ${PROJECT_SOURCE_DIR}/examples/*.py)

  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
    COMMAND ${NODE} ${web}/build.mjs ${bundle}
    # The bundle holds copies of these two works, so their licences travel with it.
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/node_modules/preact/LICENSE ${bundle}/licence-preact.txt
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/node_modules/@fontsource/fraunces/LICENSE
            ${bundle}/licence-fraunces.txt
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${bundle} -DOUTPUT=${source} -P ${embed}
    DEPENDS ${inputs} ${web}/build.mjs ${web}/package.json ${web}/package-lock.json ${embed}
    COMMENT "Bundling the browser client"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
