glassbox_add_qml_layer(glassbox_homework_ui URI Glassbox.Homework FOLDER homework
    QML_DEPENDS Glassbox.Ui Glassbox.Path Glassbox.Solve
    USES glassbox_homework_save glassbox_classroom_solve glassbox_dialogs)
glassbox_add_art(glassbox_homework_ui homework)
