# Half of a small layer's or a test's compilation goes on Qt's headers. So targets that have the
# same options and the same part of Qt share those headers, compiled once. Include this last.

# A compiler cache does better without them, and Clang refuses one made with other definitions.
# The pair of programs on Windows differ in theirs.
if(CMAKE_CXX_COMPILER_LAUNCHER OR WIN32 OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    return()
endif()

set(headers_of_Core <algorithm> <array> <functional> <map> <memory> <optional> <set> <span>
    <string> <unordered_map> <variant> <vector> <QAbstractListModel> <QCoreApplication> <QHash>
    <QJsonArray> <QJsonObject> <QLocale> <QObject> <QStringList> <QTimer> <QVariant>)
set(headers_of_Quick ${headers_of_Core} <QPainter> <QQmlEngine> <QQuickItem>)

function(glassbox_targets_below result folder)
    get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
    foreach(child IN LISTS children)
        glassbox_targets_below(more "${child}")
        list(APPEND targets ${more})
    endforeach()
    set(${result} ${targets} PARENT_SCOPE)
endfunction()

# Quick, Core, or nothing for a target that is free of Qt.
function(glassbox_part_of_qt result target)
    get_property(waiting TARGET ${target} PROPERTY LINK_LIBRARIES)
    set(seen "")
    while(waiting)
        list(POP_FRONT waiting library)
        if(library STREQUAL Qt6::Test) # It is a target only within tests/.
            list(APPEND seen Qt6::Core)
        elseif(TARGET "${library}" AND NOT library IN_LIST seen)
            list(APPEND seen ${library})
            get_property(more TARGET ${library} PROPERTY INTERFACE_LINK_LIBRARIES)
            list(APPEND waiting ${more})
        endif()
    endwhile()
    set(${result} "" PARENT_SCOPE)
    foreach(part Core Quick)
        if(Qt6::${part} IN_LIST seen)
            set(${result} ${part} PARENT_SCOPE)
        endif()
    endforeach()
endfunction()

function(glassbox_share_headers)
    glassbox_targets_below(targets "${PROJECT_SOURCE_DIR}")
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        glassbox_part_of_qt(part ${target})
        if(part AND type MATCHES "STATIC_LIBRARY|EXECUTABLE")
            get_property(options TARGET ${target} PROPERTY COMPILE_OPTIONS)
            string(MD5 hash "${options}")
            string(SUBSTRING "${hash}" 0 6 hash)
            set(group headers_${part}_${hash})
            list(APPEND groups ${group})
            list(APPEND ${group}_users ${target})
            set(${group}_part ${part})
            set(${group}_options ${options})
        endif()
    endforeach()

    list(REMOVE_DUPLICATES groups)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    foreach(group IN LISTS groups)
        # Making them costs as much as four targets gain.
        list(LENGTH ${group}_users count)
        if(count GREATER 4)
            add_library(${group} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
            set_property(TARGET ${group} PROPERTY COMPILE_OPTIONS ${${group}_options})
            target_link_libraries(${group} PRIVATE Qt6::${${group}_part})
            target_precompile_headers(${group} PRIVATE ${headers_of_${${group}_part}})
            foreach(user IN LISTS ${group}_users)
                target_precompile_headers(${user} REUSE_FROM ${group})
            endforeach()
        endif()
    endforeach()
endfunction()

glassbox_share_headers()
