# Painting needs no widgets, so the command line and other threads can use it.
add_library(polku_render STATIC
    render/area_painter.cpp
    render/built_in_themes.cpp
    render/cell_colours.cpp
    render/cell_contents.cpp
    render/cell_painter.cpp
    render/contour_painter.cpp
    render/drawing.cpp
    render/drawing_files.cpp
    render/figure.cpp
    render/figure_layout.cpp
    render/frame_painter.cpp
    render/gif.cpp
    render/glyphs.cpp
    render/guard_painter.cpp
    render/hatching.cpp
    render/legend.cpp
    render/note_painter.cpp
    render/own_themes.cpp
    render/routes.cpp
    render/run_styles.cpp
    render/shape_painter.cpp
    render/svg_paths.cpp
    render/table_drawing.cpp
    render/theme.cpp
    render/threat_painter.cpp
    render/thumbnail.cpp
    render/trail.cpp
    render/unit_painter.cpp
    render/vector_cells.cpp
)
target_link_libraries(polku_render PUBLIC polku_core Qt6::Gui Qt6::Svg PRIVATE PkgConfig::Cgif)
target_precompile_headers(polku_render PRIVATE <QPainter> <QStringList> <algorithm> <chrono> <functional> <map>)

add_library(polku_widgets STATIC
    canvas/editing_painter.cpp
    canvas/grid_view.cpp
    canvas/grips.cpp
    canvas/guard_edits.cpp
    canvas/note_edits.cpp
    canvas/stroke.cpp
    canvas/unit_edits.cpp
    charts/chart_layout.cpp
    charts/chart_marks.cpp
    charts/chart_painter.cpp
    charts/chart_view.cpp
    dialogs/generate_dialog.cpp
    dialogs/import_dialog.cpp
    dialogs/new_map_dialog.cpp
    dialogs/palette_dialog.cpp
    dialogs/preview_dialog.cpp
    dialogs/questions.cpp
    dialogs/resize_dialog.cpp
    dialogs/theme_dialog.cpp
    dialogs/wall_rule_form.cpp
    experiments/advice_dialog.cpp
    experiments/experiment_form.cpp
    experiments/experiment_window.cpp
    experiments/results_panel.cpp
    exporting/figure_dialog.cpp
    exporting/figure_form.cpp
    look/chrome.cpp
    look/icons.cpp
    look/parts.cpp
    models/camera.cpp
    models/comparison.cpp
    models/document.cpp
    models/jobs.cpp
    models/live_run.cpp
    models/pins.cpp
    models/playback.cpp
    models/queue_model.cpp
    models/selection.cpp
    models/table_model.cpp
    models/tutor.cpp
    models/workbench.cpp
    models/worker.cpp
    panels/algorithm_picker.cpp
    panels/compare_panel.cpp
    panels/dock.cpp
    panels/edit_marks.cpp
    panels/explain_panel.cpp
    panels/guard_bar.cpp
    panels/legend_bar.cpp
    panels/pane.cpp
    panels/pane_grid.cpp
    panels/parameter_form.cpp
    panels/phase_slider.cpp
    panels/pseudocode_view.cpp
    panels/query_panel.cpp
    panels/report_model.cpp
    panels/report_table.cpp
    panels/run_chart.cpp
    panels/status_bar.cpp
    panels/threat_bar.cpp
    panels/timeline.cpp
    panels/tool_strip.cpp
    panels/unit_bar.cpp
    teaching/breakpoint_panel.cpp
    teaching/history_panel.cpp
    teaching/lesson_bar.cpp
    teaching/lesson_panel.cpp
    teaching/predict_bar.cpp
    teaching/tree_view.cpp
)
set_target_properties(polku_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(polku_widgets PUBLIC polku_render Qt6::Widgets Qt6::Charts)
target_precompile_headers(polku_widgets PRIVATE <QComboBox> <QPainter> <QTableView> <QTimer> <chrono> <functional> <map>)

file(GLOB icons CONFIGURE_DEPENDS look/icons/*.svg)
qt_add_resources(polku_widgets look PREFIX / BASE look FILES look/chrome.qss ${icons})
