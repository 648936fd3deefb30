glassbox_add_folders()
