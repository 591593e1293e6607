#include "widgets/exporting/figure_dialog.h"

#include "core/io/files.h"
#include "widgets/dialogs/questions.h"
#include "widgets/exporting/figure_form.h"
#include "widgets/look/parts.h"
#include "widgets/render/drawing_files.h"
#include "widgets/render/own_themes.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSlider>

namespace polku {

namespace {

constexpr int kPageSliderSteps = 1000;

QString factsOf(const Drawing& drawing, bool isImage) {
    constexpr double kMillimetresPerInch = 25.4;
    const QSizeF size = drawing.inches() * kMillimetresPerInch;
    QStringList facts{Tr::tr("%1 × %2 mm").arg(decimalText(size.width(), 0), decimalText(size.height(), 0)),
                      Tr::tr("text of %1 points").arg(decimalText(kFigureType * 72 / drawing.unitsPerInch, 1))};
    if (isImage) {
        facts.append(Tr::tr("%1 × %2 pixels").arg(drawing.pixels().width()).arg(drawing.pixels().height()));
    }
    if (drawing.pages > 1) {
        facts.append(Tr::tr("%1 pictures").arg(countText(drawing.pages)));
    }
    return facts.join(" · ");
}

} // namespace

FigureDialog::FigureDialog(FigureSource source, const FigureOptions& initial, QWidget& parent)
    : QDialog(&parent),
      m_source(std::move(source)),
      m_form(new FigureForm(m_source, initial.texts(), QSettings().value("figureFormat").toString())),
      m_preview(wrapped(newLabel())),
      m_page(new QSlider(Qt::Horizontal)),
      m_facts(new ElidedLabel),
      m_command(new QLineEdit),
      m_caveat(new ElidedLabel),
      m_progress(new QProgressBar),
      m_copy(newButton(Tr::tr("Copy to the Clipboard"))),
      m_save(new QPushButton(Tr::tr("Export…"))) {
    setWindowTitle(Tr::tr("Export Figure"));
    m_form->setFixedWidth(44 * fontMetrics().horizontalAdvance('0'));
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(m_form, 0, 0);
    layout->addLayout(newPreviewSide(), 0, 1);
    layout->addLayout(newButtons(), 1, 0, 1, 2);
    layout->setColumnStretch(1, 1);
    resize(QSize(1160, 690).boundedTo(screen()->availableSize() * 0.94));

    // Half a number should not flash an error.
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &FigureDialog::refresh);
    connect(m_form, &FigureForm::changed, this, [this] { m_delay.start(120); });
    connect(m_page, &QSlider::valueChanged, this, [this] { m_delay.start(0); });
    showExporting(false);
}

QLayout* FigureDialog::newPreviewSide() {
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_page->setRange(0, kPageSliderSteps);
    m_page->setSingleStep(kPageSliderSteps / 50);
    m_page->setValue(kPageSliderSteps / 2);
    m_page->setAccessibleName(Tr::tr("The picture to preview"));
    m_page->hide();
    m_command->setObjectName("command");
    m_command->setReadOnly(true);
    m_command->setAccessibleName(Tr::tr("The command that makes the same figure"));
    m_command->setToolTip(m_command->accessibleName());
    QPushButton* copyCommand = newButton(Tr::tr("Copy the command"));
    connect(copyCommand, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_command->text()); });

    auto* side = new QGridLayout;
    side->setSpacing(6);
    side->addWidget(m_preview, 0, 0, 1, 2);
    side->addWidget(m_facts, 1, 0);
    side->addWidget(m_page, 1, 1);
    side->addWidget(m_command, 2, 0);
    side->addWidget(copyCommand, 2, 1);
    side->addWidget(m_caveat, 3, 0, 1, 2);
    side->setRowStretch(0, 1);
    side->setColumnStretch(0, 1);
    return side;
}

QLayout* FigureDialog::newButtons() {
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(m_form->width(), 8);
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_save->setObjectName("accept");
    m_save->setDefault(true);
    QPushButton* cancel = newButton(Tr::tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &FigureDialog::reject);
    connect(m_copy, &QPushButton::clicked, this, &FigureDialog::copy);
    connect(m_save, &QPushButton::clicked, this, &FigureDialog::save);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_progress);
    row->addStretch();
    for (QPushButton* button : {cancel, m_copy, m_save}) {
        row->addWidget(button);
    }
    return row;
}

void FigureDialog::resizeEvent(QResizeEvent* /*event*/) {
    if (m_form->isEnabled()) {
        m_delay.start(30);
    }
}

void FigureDialog::withDrawing(const Use& use, const Jobs::OnError& onError) {
    m_delay.stop();
    m_job.cancel();
    try {
        m_options = m_form->options();
        const auto work = [this, use, options = m_options,
                           &theme = themeById(m_options.theme)](const std::stop_token& stop) {
            const Drawing drawing = m_source.draw(options, theme, stop);
            return stop.stop_requested() ? Jobs::Then() : use(drawing, options, stop);
        };
        if (m_options.chart.isEmpty()) {
            m_job.start(work, onError);
        } else {
            work({})();
        }
    } catch (const Error& error) {
        onError(error.message());
    } catch (const std::bad_alloc&) {
        onError(Tr::tr("there is not enough memory"));
    }
}

void FigureDialog::refresh() {
    const auto preview = [this, room = QSizeF(m_preview->size()) - QSizeF(16, 16), ratio = devicePixelRatioF(),
                          share = 1.0 * m_page->value() / kPageSliderSteps](
                             const Drawing& drawing, const FigureOptions&, const std::stop_token&) {
        Drawing fitted = drawing;
        fitted.dotsPerInch = ratio * std::min({room.width() / drawing.inches().width(),
                                               room.height() / drawing.inches().height(), 2.2 * drawing.unitsPerInch});
        QImage image = fitted.image(qRound(share * (drawing.pages - 1)));
        image.setDevicePixelRatio(ratio);
        fitted = drawing;
        fitted.paint = {};
        return [this, fitted, image] { showPreview(fitted, image); };
    };
    withDrawing(preview, [this](const QString& message) { showFault(message); });
}

void FigureDialog::showPreview(const Drawing& drawing, const QImage& image) {
    const FigureSource::Command command = m_source.command(m_options, m_source.stem + '.' + m_form->suffix());
    m_preview->setPixmap(QPixmap::fromImage(image));
    m_facts->setText(factsOf(drawing, m_form->suffix() == "png" || m_form->suffix() == "gif"));
    m_page->setVisible(drawing.pages > 1);
    m_command->setText(command.line);
    m_command->setCursorPosition(0);
    m_caveat->setText(command.caveat);
    m_save->setEnabled(true);
    m_copy->setEnabled(m_options.sequence == FigureOptions::Sequence::None);
}

void FigureDialog::showFault(const QString& message) {
    m_preview->setText(message);
    m_facts->clear();
    m_command->clear();
    m_save->setEnabled(false);
    m_copy->setEnabled(false);
}

void FigureDialog::showExporting(bool isExporting) {
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_page, m_copy, m_save}) {
        part->setEnabled(!isExporting);
    }
    m_progress->setVisible(isExporting);
    m_progress->setRange(0, 0);
    if (!isExporting) {
        m_delay.start(0);
    }
}

void FigureDialog::save() {
    const QString suffix = m_form->suffix();
    const QString path = askWhereToSave(*this, windowTitle(), m_source.stem,
                                        {QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix)});
    const QStringList frames = !path.isEmpty() && m_form->format().endsWith("frames") ? framesAt(path) : QStringList();
    if (path.isEmpty() ||
        (!frames.isEmpty() && ask(*this, QMessageBox::Warning, Tr::tr("Replace the frames that are there?"),
                                  frames.first(), QMessageBox::Ok | QMessageBox::Cancel) != QMessageBox::Ok)) {
        return;
    }
    showExporting(true);
    const auto write = [this, path, frames](const Drawing& drawing, const FigureOptions& options,
                                            const std::stop_token& stop) {
        for (const QString& replaced : frames + QStringList{path}) {
            requireOtherThan(m_source.inputs, replaced);
        }
        saveDrawing(path, drawing, options, [&](int done, int all) {
            m_job.report([this, done, all] {
                m_progress->setRange(0, all > 1 ? all : 0);
                m_progress->setValue(done);
            });
            return !stop.stop_requested();
        });
        return [this, path] { finish(Tr::tr("Exported %1").arg(QFileInfo(path).fileName())); };
    };
    withDrawing(write, [this](const QString& cause) {
        showFailure(*this, Tr::tr("The figure could not be exported."), cause);
        showExporting(false);
    });
}

void FigureDialog::copy() {
    showExporting(true);
    const auto render = [this](const Drawing& drawing, const FigureOptions&, const std::stop_token&) {
        return [this, image = drawing.image(), svg = svgOf(drawing)] {
            auto* content = new QMimeData;
            content->setImageData(image);
            content->setData("image/svg+xml", svg);
            QGuiApplication::clipboard()->setMimeData(content);
            finish(Tr::tr("Copied the figure"));
        };
    };
    withDrawing(render, [this](const QString& cause) {
        showFailure(*this, Tr::tr("The figure could not be copied."), cause);
        showExporting(false);
    });
}

void FigureDialog::finish(const QString& outcome) {
    m_outcome = outcome;
    QSettings().setValue("figureFormat", m_form->format());
    accept();
}

void FigureDialog::reject() {
    m_job.cancel();
    if (m_form->isEnabled()) {
        QDialog::reject();
    } else {
        showExporting(false);
    }
}

} // namespace polku
