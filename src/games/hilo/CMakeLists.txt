add_subdirectory(rules)
add_subdirectory(console)

glassbox_add_qml_layer(glassbox_hilo URI Glassbox.HiLo FOLDER hilo QML_DEPENDS Glassbox.Ui
    USES glassbox_hilo_console glassbox_ui)
glassbox_add_art(glassbox_hilo hilo)
