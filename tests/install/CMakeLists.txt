cmake_minimum_required(VERSION 3.6)
project(consumer C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(games REQUIRED IMPORTED_TARGET libgames>=1.2)

add_executable(consumer consumer.c nim.c)
target_link_libraries(consumer PkgConfig::games)
