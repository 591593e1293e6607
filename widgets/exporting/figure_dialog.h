#pragma once

#include "widgets/exporting/figure_source.h"
#include "widgets/models/jobs.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QProgressBar;
class QSlider;

namespace polku {

class FigureForm;

/// The options of a figure, beside the figure itself. It is accepted once that has been saved or copied.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    FigureDialog(FigureSource source, const FigureOptions& initial, QWidget& parent);

    /// Those of the last preview.
    [[nodiscard]] const FigureOptions& options() const { return m_options; }
    /// What was done, in a few words.
    [[nodiscard]] const QString& outcome() const { return m_outcome; }
    [[nodiscard]] bool isBusy() const { return m_job.isBusy() || m_delay.isActive(); }

    /// While it is exporting, it only stops that.
    void reject() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// It is given the drawing, on the thread that may paint it.
    using Use = std::function<Jobs::Then(const Drawing&, const FigureOptions&, const std::stop_token&)>;

    QLayout* newPreviewSide();
    QLayout* newButtons();

    void withDrawing(const Use& use, const Jobs::OnError& onError);
    void refresh();
    void showPreview(const Drawing& drawing, const QImage& image);
    void showFault(const QString& message);
    void save();
    void copy();
    void finish(const QString& outcome);
    void showExporting(bool isExporting);

    FigureSource m_source;
    FigureOptions m_options;
    QString m_outcome;
    FigureForm* m_form;
    QLabel* m_preview;
    QSlider* m_page;
    QLabel* m_facts;
    QLineEdit* m_command;
    QLabel* m_caveat;
    QProgressBar* m_progress;
    QPushButton* m_copy;
    QPushButton* m_save;
    QTimer m_delay;
    LatestJob m_job;
};

} // namespace polku
