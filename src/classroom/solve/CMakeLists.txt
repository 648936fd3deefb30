glassbox_add_qml_layer(glassbox_classroom_solve URI Glassbox.Solve FOLDER solve
    QML_DEPENDS Glassbox.Ui Glassbox.Inside Glassbox.Path Glassbox.Write
    USES glassbox_game glassbox_write)
