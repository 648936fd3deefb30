glassbox_add_qml_layer(glassbox_author_ui URI Glassbox.Author FOLDER author
    QML_DEPENDS Glassbox.Ui Glassbox.Editor Glassbox.Write Glassbox.Classroom Glassbox.Solve
    USES glassbox_author_make glassbox_classroom_desk glassbox_classroom_solve glassbox_editor)
