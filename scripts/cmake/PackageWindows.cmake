# The package for Windows: a zip of one folder, which runs wherever it is unpacked.

set(GLASSBOX_CARRIED "" CACHE PATH "A folder with the `fonts` and `licences` that the zip carries")
if(NOT EXISTS "${GLASSBOX_CARRIED}/fonts/NotoSansBengali-Regular.ttf"
        OR NOT IS_DIRECTORY "${GLASSBOX_CARRIED}/licences")
    message(WARNING "No zip can be made: GLASSBOX_CARRIED has no fonts or no licences. See docs/windows.md.")
    return()
endif()
file(TO_CMAKE_PATH "${GLASSBOX_CARRIED}" carried)

install(TARGETS glassbox glassbox_com RUNTIME DESTINATION .)
install(FILES resources/portable/portable.txt README.md DESTINATION .)
install(DIRECTORY docs "${carried}/licences" DESTINATION .)
install(DIRECTORY "${carried}/fonts" DESTINATION . FILES_MATCHING PATTERN "*.ttf")
install(FILES resources/linux/copyright DESTINATION licences RENAME glassbox.txt)

# MSVC's libraries come as files: windeployqt would add their installer, which needs an administrator.
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
include(InstallRequiredSystemLibraries)

# Qt's libraries, plugins and QML modules. The pages are drawn in software, and need no OpenGL.
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"$<TARGET_FILE:Qt6::windeployqt>\"
    --qmldir \"${PROJECT_SOURCE_DIR}/qml\" --no-translations --no-opengl-sw --no-system-d3d-compiler
    $<IF:$<BOOL:${MSVC}>,--no-compiler-runtime,--compiler-runtime>
    \"\${CMAKE_INSTALL_PREFIX}/glassbox.exe\")")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_NAME glassbox)
set(CPACK_PACKAGE_VERSION "${PROJECT_VERSION}")
set(CPACK_PACKAGE_FILE_NAME "glassbox-${PROJECT_VERSION}-windows")
set(CPACK_STRIP_FILES ON)
include(CPack)
