# CMake reads presets only beside a top CMakeLists.txt. This one gives Windows's a home.
cmake_minimum_required(VERSION 3.25)
project(GlassboxForWindows LANGUAGES CXX)
add_subdirectory(../.. glassbox)
