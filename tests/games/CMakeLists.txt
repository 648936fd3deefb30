glassbox_add_game_folders()
