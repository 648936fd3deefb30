glassbox_add_folders()
glassbox_add_qml_layer(glassbox_inside URI Glassbox.Inside FOLDER inside
    QML_DEPENDS Glassbox.Ui Glassbox.Editor USES glassbox_inside_save glassbox_editor)
