glassbox_add_qml_layer(glassbox_classroom_marks_ui URI Glassbox.Marks FOLDER marks
    QML_DEPENDS Glassbox.Ui Glassbox.Inside Glassbox.Editor Glassbox.Write
    USES glassbox_classroom_marks glassbox_classroom_desk glassbox_write)
