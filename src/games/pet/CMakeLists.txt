glassbox_add_folders()
glassbox_add_qml_layer(glassbox_pet URI Glassbox.Pet FOLDER pet
    QML_DEPENDS Glassbox.Ui Glassbox.Inside Glassbox.Write
    USES glassbox_pet_console glassbox_pet_save glassbox_inside glassbox_write)
glassbox_add_art(glassbox_pet pet)
