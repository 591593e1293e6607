add_library(polku_app STATIC
    cli/command_line.cpp
    cli/compare_command.cpp
    cli/convert_command.cpp
    cli/experiment_options.cpp
    cli/figure_command.cpp
    cli/figure_options.cpp
    cli/generate_command.cpp
    cli/import_options.cpp
    cli/inputs.cpp
    cli/list_command.cpp
    cli/output.cpp
    cli/own_command.cpp
    cli/run_command.cpp
    findings.cpp
    window/compare_commands.cpp
    window/course.cpp
    window/data_export.cpp
    window/edit_menus.cpp
    window/examples.cpp
    window/figure_export.cpp
    window/file_commands.cpp
    window/gallery.cpp
    window/help.cpp
    window/import_link.cpp
    window/main_window.cpp
    window/presentation.cpp
    window/program_dialog.cpp
    window/recovery.cpp
    window/run_actions.cpp
    window/teach_commands.cpp
    window/top_bar.cpp
    window/view_menus.cpp
)
set_target_properties(polku_app PROPERTIES AUTOMOC ON)
target_compile_definitions(polku_app PRIVATE POLKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(polku_app PUBLIC polku_widgets)
target_precompile_headers(polku_app PRIVATE <QMainWindow> <QPainter> <QTimer> <chrono> <functional> <map>)

file(GLOB maps CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/maps/*.polku ${PROJECT_SOURCE_DIR}/maps/experiments/*)
qt_add_resources(polku_app maps PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${maps} ${PROJECT_SOURCE_DIR}/docs/astar.py)

# `update_translations` refreshes the .ts files from the sources. English holds only the plural forms.
file(GLOB_RECURSE translated CONFIGURE_DEPENDS ../core/*.cpp ../core/*.h ../widgets/*.cpp ../widgets/*.h *.cpp *.h)
file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(english ${PROJECT_SOURCE_DIR}/translations/polku_en.ts)
set(others ${languages})
list(REMOVE_ITEM others ${english})
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR} ${translated})
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND ${lupdate} -ts ${others}
    VERBATIM
)
qt_add_translation(compiled ${languages} OPTIONS -silent)
qt_add_resources(polku_app translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(polku main.cpp)
set_target_properties(polku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(polku PRIVATE polku_app)
add_subdirectory(packaging)

# For the README's picture.
add_executable(polku_screenshot EXCLUDE_FROM_ALL screenshot.cpp)
target_link_libraries(polku_screenshot PRIVATE polku_app)
