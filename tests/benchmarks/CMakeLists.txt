find_package(Boost REQUIRED)

pkg_check_modules(Tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(polku_bench
    bench_agents.cpp
    bench_catalogue.cpp
    bench_crowds.cpp
    bench_editing.cpp
    bench_experiments.cpp
    bench_figures.cpp
    bench_fleets.cpp
    bench_hierarchies.cpp
    bench_painting.cpp
    bench_search.cpp
    bench_trace.cpp
    bench_waiting.cpp bench_window.cpp
    main.cpp
    maps.cpp
    peers.cpp
    timing.cpp
)
set_target_properties(polku_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(polku_bench PRIVATE polku_app Boost::headers PkgConfig::Tcod)
