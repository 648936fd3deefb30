# Runs as the portable folder is installed: copies into it all that the program loads, from Debian's
# packages, with their notices.

cmake_policy(VERSION 3.25)
set(folder "${CMAKE_INSTALL_PREFIX}")

function(run result)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${output}" PARENT_SCOPE)
endfunction()

# carry(FILE PLACE): a copy, never a link, since FAT has none.
function(carry file place)
    file(REAL_PATH "${file}" real)
    configure_file("${real}" "${folder}/${place}" COPYONLY)
    set_property(GLOBAL APPEND PROPERTY carried "${real}")
    if(place MATCHES "\\.so" AND NOT place MATCHES "^lib/glibc/")
        # A search path of its own would hide the program's.
        run(own_path patchelf --print-rpath "${real}")
        if(own_path)
            run(ignored patchelf --remove-rpath "${folder}/${place}")
        endif()
    endif()
endfunction()

# The window, the commands that draw, icons, and the typing of accents and of Bengali.
file(GLOB plugins "${qt_plugins}/platforms/libqxcb.so" "${qt_plugins}/platforms/libqoffscreen.so"
    "${qt_plugins}/*/libqsvg*.so" "${qt_plugins}/platforminputcontexts/libcompose*.so"
    "${qt_plugins}/platforminputcontexts/libibus*.so")
foreach(plugin IN LISTS plugins)
    file(RELATIVE_PATH place "${qt_plugins}" "${plugin}")
    carry("${plugin}" "plugins/${place}")
endforeach()

run(imports "${qml_scanner}" -rootPath "${qml_sources}" -importPath "${qt_qml}")
string(JSON count LENGTH "${imports}")
math(EXPR last "${count} - 1")
foreach(index RANGE ${last})
    string(JSON module ERROR_VARIABLE is_ours GET "${imports}" ${index} relativePath)
    if(NOT is_ours)
        file(GLOB files "${qt_qml}/${module}/qmldir" "${qt_qml}/${module}/*.so" "${qt_qml}/${module}/*.qml")
        foreach(file IN LISTS files)
            file(RELATIVE_PATH place "${qt_qml}" "${file}")
            carry("${file}" "qml/${place}")
        endforeach()
        list(FILTER files INCLUDE REGEX "\\.so$")
        list(APPEND plugins ${files})
    endif()
endforeach()

file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${folder}/glassbox" MODULES ${plugins}
    RESOLVED_DEPENDENCIES_VAR libraries)
run(glibc dpkg-query --listfiles libc6)
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    string(FIND "${glibc}\n" "/${name}\n" place_in_glibc)
    if(place_in_glibc EQUAL -1)
        carry("${library}" "lib/${name}")
    else()
        # The system's own knows its users and languages. start.sh takes this one if that is too old.
        carry("${library}" "lib/glibc/${name}")
    endif()
endforeach()
run(ignored patchelf --force-rpath --set-rpath "$ORIGIN/lib" "${folder}/glassbox")

foreach(font Sans-Regular Sans-Bold Sans-Italic SansBengali-Regular SansBengali-Bold
        SansMono-Regular SansMono-Bold SansMath-Regular)
    carry("/usr/share/fonts/truetype/noto/Noto${font}.ttf" "fonts/Noto${font}.ttf")
endforeach()

get_property(carried GLOBAL PROPERTY carried)
list(TRANSFORM carried REPLACE "^/usr" "*") # dpkg knows some of /usr/lib as /lib.
run(owners dpkg-query --search ${carried})
string(REGEX REPLACE ":[^\n]*\n?" ";" packages "${owners}")
list(REMOVE_DUPLICATES packages)
list(REMOVE_ITEM packages "")
foreach(package IN LISTS packages)
    configure_file("/usr/share/doc/${package}/copyright" "${folder}/licences/${package}.txt" COPYONLY)
endforeach()
file(GLOB full_texts /usr/share/common-licenses/*)
foreach(text IN LISTS full_texts)
    cmake_path(GET text FILENAME name)
    configure_file("${text}" "${folder}/licences/common-licenses/${name}" COPYONLY)
endforeach()
run(sources dpkg-query --show [[--showformat=${Package}: apt source ${source:Package}=${source:Version}\n]]
    ${packages})
file(WRITE "${folder}/licences/SOURCES.txt"
    "The libraries, plugins and fonts here are Debian 12's, unchanged but for their search paths.\n"
    "Each may be replaced by your own build. These commands fetch their source code:\n\n${sources}\n")
