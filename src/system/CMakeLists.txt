glassbox_add_layer(glassbox_system USES Qt6::Core)
