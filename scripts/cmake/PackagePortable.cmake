# The component `portable`: a folder that runs wherever it is put. scripts/package archives it.

set(portable COMPONENT portable EXCLUDE_FROM_ALL)
set(extras "${PROJECT_SOURCE_DIR}/resources/portable")

install(TARGETS glassbox DESTINATION . ${portable})
install(PROGRAMS "${extras}/start.sh" DESTINATION . ${portable})
install(FILES "${extras}/portable.txt" "${extras}/qt.conf" README.md DESTINATION . ${portable})
install(DIRECTORY docs DESTINATION . ${portable})
install(FILES "${extras}/fonts.conf" DESTINATION fonts ${portable})
install(FILES "${linux}/copyright" DESTINATION licences RENAME glassbox.txt ${portable})

# Qt 6.4 has no deployment tool for Linux. Its scanner finds the QML modules, and CMake the libraries.
install(CODE "
    set(qml_sources \"${PROJECT_SOURCE_DIR}/qml\")
    set(qml_scanner \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS}/qmlimportscanner\")
    set(qt_qml \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_QML}\")
    set(qt_plugins \"${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}\")
    include(\"${CMAKE_CURRENT_LIST_DIR}/CarryLibraries.cmake\")" ${portable})
