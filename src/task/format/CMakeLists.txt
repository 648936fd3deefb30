find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
glassbox_add_layer(glassbox_task_format USES glassbox_task_cases glassbox_program_print)
target_include_directories(glassbox_task_format SYSTEM PRIVATE "${TOML_INCLUDE_DIR}")
# For the constants that tasks name. It links no game, so any of them can be left out of a build.
target_include_directories(glassbox_task_format PRIVATE "${PROJECT_SOURCE_DIR}/src/games/pet/rules")

set(root "${PROJECT_SOURCE_DIR}/resources")
file(GLOB tasks CONFIGURE_DEPENDS "${root}/tasks/*.glassbox-task" "${root}/lessons/*.toml"
    "${root}/examples/*.glassbox-task")
qt_add_resources(glassbox_task_format tasks PREFIX / BASE "${root}" FILES ${tasks})
