glassbox_add_layer(glassbox_language USES Qt6::Core tl::expected)
