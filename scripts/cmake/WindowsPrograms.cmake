# On Windows a program has either a console, or none for good. So glassbox.exe is for a double click,
# and the same program as glassbox.com is what a prompt finds first for `glassbox`.

function(glassbox_add_windows_pair window console)
    get_target_property(sources ${window} SOURCES)
    get_target_property(libraries ${window} LINK_LIBRARIES)
    get_target_property(folder ${window} RUNTIME_OUTPUT_DIRECTORY)
    add_executable(${console} ${sources})
    target_link_libraries(${console} PRIVATE ${libraries})
    set_target_properties(${console} PROPERTIES OUTPUT_NAME ${window} SUFFIX .com
        RUNTIME_OUTPUT_DIRECTORY "${folder}" ARCHIVE_OUTPUT_NAME ${console} PDB_NAME ${console})
    set_target_properties(${window} PROPERTIES WIN32_EXECUTABLE ON)

    set(resources "${PROJECT_SOURCE_DIR}/resources/windows")
    configure_file("${resources}/glassbox.rc.in" glassbox.rc @ONLY)
    add_library(${window}_icon OBJECT "${CMAKE_CURRENT_BINARY_DIR}/glassbox.rc")
    target_include_directories(${window}_icon PRIVATE "${resources}")

    # The readers' limit on nesting counts on Linux's 8 MiB of stack. Threads take this size too.
    math(EXPR stack "8 * 1024 * 1024")
    foreach(program ${window} ${console})
        target_link_libraries(${program} PRIVATE ${window}_icon)
        if(MSVC)
            target_link_options(${program} PRIVATE /STACK:${stack} /MANIFEST:NO /INCREMENTAL:NO)
        else()
            target_link_options(${program} PRIVATE LINKER:--stack,${stack})
        endif()
    endforeach()
endfunction()
