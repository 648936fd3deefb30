add_subdirectory(rules)
add_subdirectory(judge)
add_subdirectory(console)
add_subdirectory(inside)

glassbox_add_qml_layer(glassbox_hilo URI Glassbox.HiLo FOLDER hilo
    QML_DEPENDS Glassbox.Ui Glassbox.Inside Glassbox.Write
    USES glassbox_hilo_inside glassbox_write)
glassbox_add_art(glassbox_hilo hilo)
