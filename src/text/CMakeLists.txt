glassbox_add_layer(glassbox_text USES Qt6::Core tl::expected)

# Each language's Linguist files become qrc:/translations/CODE.qm.
file(GLOB ts_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
list(TRANSFORM ts_files REPLACE ".*_([a-z]+)\\.ts$" "\\1" OUTPUT_VARIABLE codes)
list(REMOVE_DUPLICATES codes)
foreach(code IN LISTS codes)
    set(inputs ${ts_files})
    list(FILTER inputs INCLUDE REGEX "_${code}\\.ts$")
    set(qm "${CMAKE_CURRENT_BINARY_DIR}/${code}.qm")
    add_custom_command(OUTPUT "${qm}" DEPENDS ${inputs}
        COMMAND Qt6::lrelease -silent ${inputs} -qm "${qm}")
    list(APPEND qm_files "${qm}")
endforeach()
qt_add_resources(glassbox_text translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${qm_files})
