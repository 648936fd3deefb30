glassbox_add_layer(glassbox_storage MOC USES Qt6::Core)
