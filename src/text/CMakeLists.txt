glassbox_add_layer(glassbox_text USES Qt6::Core tl::expected)

file(GLOB ts_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(ts IN LISTS ts_files)
    cmake_path(GET ts STEM name)
    set(qm "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${qm}" DEPENDS "${ts}" COMMAND Qt6::lrelease -silent "${ts}" -qm "${qm}")
    list(APPEND qm_files "${qm}")
endforeach()
qt_add_resources(glassbox_text translations PREFIX /translations
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${qm_files})
