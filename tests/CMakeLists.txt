if(POLKU_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()
if(POLKU_FUZZERS)
    add_subdirectory(fuzz)
endif()
if(NOT BUILD_TESTING)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(polku_test_support STATIC support/collisions.cpp support/oracle.cpp support/scenes.cpp)
target_link_libraries(polku_test_support PUBLIC polku_core Qt6::Test)

add_custom_target(polku_tests)
add_custom_target(polku_test_mocs)

function(polku_add_tests folder library)
    foreach(name IN LISTS ARGN)
        add_executable(test_${name} ${folder}/test_${name}.cpp)
        set_target_properties(test_${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(test_${name} PRIVATE polku_test_support ${library})
        add_dependencies(polku_tests test_${name})
        add_dependencies(polku_test_mocs test_${name}_autogen)
        add_test(NAME ${name} COMMAND test_${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8" TIMEOUT 1200)
    endforeach()
endfunction()

polku_add_tests(core polku_core
    algorithms any_angle catalogue crowds editing experiments faults flow_segments flow_tiles formats hierarchies importing
    inquiry many_units own_algorithms published real_time replanning scene search_parts stealth trace walkers
)
polku_add_tests(widgets polku_widgets figures models render)
set(window_suites window window_at_random window_comparing window_editing window_teaching window_walking)
polku_add_tests(app polku_app command_line ${window_suites})
foreach(name IN LISTS window_suites)
    target_sources(test_${name} PRIVATE app/window_test.h)
endforeach()

add_test(NAME lessons_in_finnish COMMAND test_window_teaching everyLessonPlaysToItsEnd)
set_tests_properties(lessons_in_finnish PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;POLKU_TEST_LANGUAGE=fi"
)
add_test(NAME translations COMMAND ${CMAKE_COMMAND}
    -D LUPDATE=$<TARGET_FILE:Qt6::lupdate> -D ROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake
)

foreach(name own_algorithms window_teaching)
    target_compile_definitions(test_${name} PRIVATE POLKU_DOCS="${PROJECT_SOURCE_DIR}/docs")
endforeach()
target_link_libraries(test_importing PRIVATE Qt6::Gui)
foreach(name command_line window)
    add_dependencies(test_${name} polku)
    target_compile_definitions(test_${name} PRIVATE
        POLKU_PROGRAM="$<TARGET_FILE:polku>"
        POLKU_MAPS="${PROJECT_SOURCE_DIR}/maps"
    )
endforeach()
