glassbox_add_folders()
glassbox_add_layer(glassbox_classroom USES glassbox_game
    glassbox_classroom_desk)
