find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
find_package(rapidcheck REQUIRED)
# The system's Python comes first, since it is the one that has pyatspi.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin REQUIRED)
include(Tests)

# Optimizing the tests themselves would take longer than running them.
add_compile_options(-O0)

glassbox_add_folders()
