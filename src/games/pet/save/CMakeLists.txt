glassbox_add_layer(glassbox_pet_save USES glassbox_pet_rules Qt6::Core)
