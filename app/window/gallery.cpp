#include "app/window/gallery.h"

#include "core/experiment/run.h"
#include "widgets/look/parts.h"
#include "widgets/models/jobs.h"
#include "widgets/render/thumbnail.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace polku {
namespace {

constexpr QSize kThumbnail(190, 124);

QImage pictureOfExample(const Example& example, const Theme& theme, double pixelRatio) {
    const Project project = example.load();
    Workspace workspace;
    const Frame frame(record(project.scene, project.setups.first(), workspace).trace, {.step = project.view.step});
    return thumbnailOf(
        {.scene = project.scene, .theme = theme, .frame = &frame, .hidden = project.view.hidden.value(0)}, kThumbnail,
        pixelRatio);
}

} // namespace

std::optional<Example> chooseExample(const Theme& theme, QWidget& window) {
    const QList<Example> all = examples();
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Examples"));
    auto* list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(kThumbnail);
    list->setWordWrap(true);
    const QSize place = kThumbnail + QSize(16, (2 * list->fontMetrics().lineSpacing()) + 14);
    list->setGridSize(place + QSize(4, 4));
    for (const Example& example : all) {
        (new QListWidgetItem(example.title, list))->setSizeHint(place);
    }
    QLabel* caption = newMutedLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(caption);
    layout->addWidget(buttons);
    dialog.resize((4 * list->gridSize().width()) + 48, (3 * list->gridSize().height()) + 100);
    QObject::connect(list, &QListWidget::currentRowChanged, caption,
                     [&](int row) { caption->setText(all.value(row).caption); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentRow(0);

    LatestJob job;
    std::function<void(int)> paintFrom = [&](int row) {
        job.start([&, row, example = all[row], ratio = dialog.devicePixelRatioF()](const std::stop_token&) {
            return [&, row, image = pictureOfExample(example, theme, ratio)] {
                list->item(row)->setIcon(QPixmap::fromImage(image));
                if (row + 1 < all.size()) {
                    paintFrom(row + 1);
                }
            };
        });
    };
    paintFrom(0);
    return dialog.exec() == QDialog::Accepted ? std::optional(all[list->currentRow()]) : std::nullopt;
}

} // namespace polku
