add_library(polku_core STATIC
    algorithms/astar/astar.cpp
    algorithms/astar/bidirectional_astar.cpp
    algorithms/astar/greedy.cpp
    algorithms/astar/idastar.cpp
    algorithms/astar/jps.cpp
    algorithms/catalogue.cpp
    algorithms/flow/flow_field.cpp
    algorithms/setup.cpp
    algorithms/uninformed/bfs.cpp
    algorithms/uninformed/dfs.cpp
    algorithms/uninformed/dijkstra.cpp
    experiment/batch.cpp
    experiment/run.cpp
    experiment/verdict.cpp
    formats/files.cpp
    formats/formats.cpp
    formats/lines.cpp
    formats/movingai_map.cpp
    formats/movingai_scenario.cpp
    formats/polku_file.cpp
    formats/reports.cpp
    formats/sketch.cpp
    scene/areas.cpp
    scene/grid.cpp
    scene/moves.cpp
    scene/path.cpp
    scene/scene.cpp
    search/best_first_script.cpp
    search/conventions.cpp
    search/estimate.cpp
    search/jump_maps.cpp
    search/parameters.cpp
    search/search_grid.cpp
    text.cpp
    trace/chunk.cpp
    trace/frame.cpp
    trace/narration.cpp
    trace/recorder.cpp
    trace/role.cpp
    trace/stepping.cpp
    trace/trace.cpp
)
target_include_directories(polku_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(polku_core PUBLIC Qt6::Core Threads::Threads)
target_precompile_headers(polku_core PRIVATE <QCoreApplication> <QStringList> <algorithm> <chrono> <functional> <map> <stop_token>)
