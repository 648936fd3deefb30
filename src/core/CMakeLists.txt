find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
glassbox_add_layer(glassbox_core)
target_include_directories(glassbox_core SYSTEM PUBLIC "${PCG_INCLUDE_DIR}")
