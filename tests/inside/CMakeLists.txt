add_subdirectory(checks)

glassbox_add_test(tst_inside USES glassbox_inside_checks)
glassbox_add_test(tst_changes USES glassbox_inside_checks glassbox_pet glassbox_hilo glassbox_annalyn)
glassbox_add_test(tst_save_dialog USES glassbox_inside)

add_executable(bench_history bench_history.cpp)
set_target_properties(bench_history PROPERTIES UNITY_BUILD OFF
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(bench_history PRIVATE glassbox_app glassbox_inside glassbox_qml_modules)
