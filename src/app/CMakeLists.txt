foreach(game IN LISTS GLASSBOX_GAMES)
    if(EXISTS "${PROJECT_SOURCE_DIR}/qml/${game}/PlayPage.qml")
        string(APPEND game_declarations "namespace ${game} { std::unique_ptr<Game> makeGame(); }\n")
        string(APPEND game_calls "    games.push_back(${game}::makeGame());\n")
        list(APPEND game_targets glassbox_${game})
    endif()
endforeach()
configure_file(GameList.cpp.in GameList.cpp)

glassbox_add_qml_layer(glassbox_app URI Glassbox.App FOLDER app QML_DEPENDS Glassbox.Ui Glassbox.Path
    USES glassbox_game ${game_targets} glassbox_path glassbox_workshop glassbox_classroom
        glassbox_task_console Qt6::Network Qt6::Widgets Qt6::QuickWidgets)
glassbox_add_art(glassbox_app app)
target_link_libraries(glassbox_app PRIVATE glassbox_system)
target_sources(glassbox_app PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/GameList.cpp")
target_compile_definitions(glassbox_app PRIVATE GLASSBOX_VERSION="${PROJECT_VERSION}")

add_executable(glassbox main/main.cpp)
target_link_libraries(glassbox PRIVATE glassbox_app glassbox_qml_modules glassbox_system)
set_target_properties(glassbox PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(WIN32)
    include(WindowsPrograms)
    glassbox_add_windows_pair(glassbox glassbox_com)
endif()
