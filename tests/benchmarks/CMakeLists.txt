find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(polku_bench bench_search.cpp bench_trace.cpp main.cpp maps.cpp peers.cpp timing.cpp)
target_link_libraries(polku_bench PRIVATE polku_core Boost::headers PkgConfig::Tcod)
