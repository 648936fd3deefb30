cmake_minimum_required(VERSION 3.25)
project(Glassbox VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Three small games that teach the first ideas of programming")

# The list of games, in the order of the home screen. Each names a folder in src/games and qml.
set(GLASSBOX_GAMES pet hilo annalyn CACHE STRING "The games to build")

option(GLASSBOX_WERROR "Treat compiler warnings as errors" OFF)
option(GLASSBOX_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GLASSBOX_PRECOMPILE_QML "Compile QML to bytecode at build time, for a faster start" ON)
option(BUILD_TESTING "Build the tests" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/scripts/cmake")
include(Compiler)

find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core Concurrent Network Gui Widgets Qml Quick QuickWidgets Svg LinguistTools)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
include(Layers)

add_subdirectory(src)
if(WIN32)
    include(PackageWindows)
else()
    include(Package)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

include(PrecompiledHeaders)
