# For scripts/windows/try-wine, which builds the same files with MinGW.
add_executable(native_probe EXCLUDE_FROM_ALL native_probe.cpp)
target_link_libraries(native_probe PRIVATE glassbox_system)

if(TARGET glassbox_pet_rules AND TARGET glassbox_hilo_rules AND TARGET glassbox_annalyn_rules)
    add_executable(print_rules EXCLUDE_FROM_ALL print_rules.cpp)
    target_link_libraries(print_rules
        PRIVATE glassbox_pet_rules glassbox_hilo_rules glassbox_annalyn_rules)
    set_target_properties(print_rules PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()
