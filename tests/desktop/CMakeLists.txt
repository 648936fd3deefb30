# These run the built program on a virtual X screen, with real key presses.
glassbox_add_program_test(test_editing)
glassbox_add_program_test(test_keyboard)
glassbox_add_program_test(test_opening)
glassbox_add_program_test(test_pupils)
glassbox_add_program_test(test_screen)
glassbox_add_program_test(test_screen_reader)
glassbox_add_program_test(test_survival)
