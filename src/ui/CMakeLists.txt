glassbox_add_qml_layer(glassbox_ui URI Glassbox.Ui FOLDER components
    USES glassbox_core glassbox_storage Qt6::Quick Qt6::Svg)
target_link_libraries(glassbox_ui PRIVATE glassbox_system)
glassbox_add_art(glassbox_ui icons)

file(GLOB sounds CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/sounds/*.wav")
qt_add_resources(glassbox_ui sounds PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${sounds})
