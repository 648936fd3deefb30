add_subdirectory(rules)
add_subdirectory(wording)
add_subdirectory(judge)
add_subdirectory(inside)
add_subdirectory(console)

glassbox_add_qml_layer(glassbox_annalyn URI Glassbox.Annalyn FOLDER annalyn
    QML_DEPENDS Glassbox.Ui Glassbox.Inside Glassbox.Write
    USES glassbox_annalyn_console glassbox_annalyn_inside glassbox_annalyn_judge
        glassbox_write)
glassbox_add_art(glassbox_annalyn annalyn)
