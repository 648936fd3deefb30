glassbox_add_qml_layer(glassbox_paper_ui URI Glassbox.Paper FOLDER paper
    QML_DEPENDS Glassbox.Ui Glassbox.Classroom
    USES glassbox_classroom_desk glassbox_paper glassbox_system)
