glassbox_add_qml_layer(glassbox_classroom_desk URI Glassbox.Classroom FOLDER classroom
    QML_DEPENDS Glassbox.Ui
    USES glassbox_classroom_files glassbox_dialogs glassbox_system glassbox_ui)
