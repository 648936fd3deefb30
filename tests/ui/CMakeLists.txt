glassbox_add_test(tst_keys USES glassbox_ui)
