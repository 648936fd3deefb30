# What `cmake --install` and CPack put on a system. The program holds its own QML, art and
# translations, so the rest is what a desktop expects beside it.

include(GNUInstallDirs)
set(linux "${PROJECT_SOURCE_DIR}/resources/linux")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")
set(doc "${share}/doc/glassbox")

# install_compressed(FILE FOLDER): Debian wants manual pages and changelogs gzipped, undated.
function(install_compressed file folder)
    cmake_path(GET file FILENAME name)
    set(compressed "${PROJECT_BINARY_DIR}/${name}.gz")
    install(CODE "execute_process(COMMAND gzip -9nc \"${file}\" OUTPUT_FILE \"${compressed}\"
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES "${compressed}" DESTINATION "${folder}")
endfunction()

install(TARGETS glassbox)
install(FILES "${linux}/glassbox.desktop" DESTINATION "${share}/applications")
install(FILES "${linux}/org.glassbox.Glassbox.metainfo.xml" DESTINATION "${share}/metainfo")
install(FILES "${linux}/glassbox-types.xml" DESTINATION "${share}/mime/packages" RENAME glassbox.xml)
install(FILES "${linux}/glassbox.bash" DESTINATION "${share}/bash-completion/completions" RENAME glassbox)
install(FILES resources/art/app/glassbox.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES README.md "${linux}/copyright" DESTINATION "${doc}")
install(DIRECTORY docs DESTINATION "${doc}")
install_compressed("${linux}/glassbox.6" "${CMAKE_INSTALL_MANDIR}/man6")

include(PackagePortable)

set(GLASSBOX_MAINTAINER "" CACHE STRING "The package's maintainer, as Name <address>")
if(NOT GLASSBOX_MAINTAINER)
    return()
endif()

# Debian requires a changelog of every package. This one names the version, and no more.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/changelog" "glassbox (${PROJECT_VERSION}) stable; urgency=medium\n\n"
    "  * Version ${PROJECT_VERSION}.\n\n -- ${GLASSBOX_MAINTAINER}  ${now}\n")
install_compressed("${PROJECT_BINARY_DIR}/changelog" "${doc}")

# dpkg-shlibdeps finds the libraries. It cannot see QML modules and fonts, so those are listed.
file(STRINGS "${PROJECT_SOURCE_DIR}/scripts/packages/run.txt" loaded_at_run_time)
list(JOIN loaded_at_run_time ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME glassbox)
set(CPACK_PACKAGE_CONTACT "${GLASSBOX_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three small games that teach the first ideas of programming")
set(CPACK_PACKAGE_DESCRIPTION
"A virtual pet teaches state and time, Hi-Lo teaches loops and search, and
Annalyn's Infiltration teaches Boolean logic. Learners play each game, look
inside while its rules run, then write it in pseudocode, Python or C and have
it checked on every case. Teachers set work, mark it and print worksheets.

It speaks English, Indonesian, Bengali and Hungarian, and needs no network
and no graphics card.")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
