glassbox_add_qml_layer(glassbox_sets_ui URI Glassbox.Sets FOLDER sets
    QML_DEPENDS Glassbox.Ui Glassbox.Classroom
    USES glassbox_classroom_desk)
