glassbox_add_folders()
glassbox_add_layer(glassbox_classroom USES glassbox_game
    glassbox_author_console glassbox_author_ui
    glassbox_sets_console glassbox_sets_ui
    glassbox_homework_console
    glassbox_classroom_marks_console glassbox_classroom_marks_ui
    glassbox_paper_console glassbox_paper_ui
    glassbox_classroom_desk)
