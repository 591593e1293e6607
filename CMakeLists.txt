cmake_minimum_required(VERSION 3.25)
project(Polku VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the test suites" OFF)
option(POLKU_BENCHMARKS "Build the benchmark, which needs Boost.Graph and libtcod" OFF)
option(POLKU_FUZZERS "Build a libFuzzer target for each reader, which needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Gui Svg Widgets Charts LinguistTools)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor)
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It takes a source that a batch includes for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Each layer links only the ones below it: app → widgets → render → core.
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)

if(BUILD_TESTING OR POLKU_BENCHMARKS OR POLKU_FUZZERS)
    enable_testing()
    add_subdirectory(tests)
endif()
