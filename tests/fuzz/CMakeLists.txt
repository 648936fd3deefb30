option(GLASSBOX_FUZZ "Link the fuzz targets with libFuzzer; see scripts/fuzz" OFF)

# With no libFuzzer, a target is an ordinary test that replays the files after REPLAYS.
function(glassbox_add_fuzz_target name)
    cmake_parse_arguments(arg "" "" "USES;REPLAYS" ${ARGN})
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name} PRIVATE ${arg_USES})
    if(GLASSBOX_FUZZ)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${name} PRIVATE replay.cpp)
        file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${arg_REPLAYS})
        add_test(NAME ${name} COMMAND ${name} ${inputs})
    endif()
endfunction()

glassbox_add_fuzz_target(fuzz_answers USES glassbox_read_answers REPLAYS answers/*)
target_include_directories(fuzz_answers PRIVATE ../program/answers)

glassbox_add_fuzz_target(fuzz_programs REPLAYS programs/*
    USES glassbox_program_read glassbox_program_print)

if(TARGET glassbox_pet AND TARGET glassbox_hilo AND TARGET glassbox_annalyn)
    glassbox_add_fuzz_target(fuzz_saves REPLAYS ../*.json
        USES glassbox_pet_save glassbox_hilo glassbox_annalyn glassbox_write_save)
    glassbox_add_fuzz_target(fuzz_classroom
        REPLAYS classroom/* ../*.glassbox-task ../*.glassbox-set ../*.glassbox-work
        USES glassbox_classroom_files glassbox_pet_task glassbox_hilo_task glassbox_annalyn_task)
endif()
