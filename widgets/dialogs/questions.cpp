#include "widgets/dialogs/questions.h"

#include "core/error.h"
#include "core/text.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace polku {

namespace {

QString lastFolder() {
    return QSettings().value("folder", QDir::currentPath()).toString();
}

QString suffixOfFilter(const QString& filter) {
    static const QRegularExpression pattern(R"(\(\*\.([\w.]+))");
    return pattern.match(filter).captured(1);
}

} // namespace

int ask(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details,
        QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QCoreApplication::applicationName(), text + "\n\n" + details, buttons, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Ok);
    return box.exec();
}

void showFailure(QWidget& window, const QString& failure, const QString& cause) {
    ask(window, QMessageBox::Warning, failure, cause, QMessageBox::Ok);
}

bool attempt(QWidget& window, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        showFailure(window, failure, error.message());
        return false;
    }
}

QStringList askWhatToOpen(QWidget& window, const QStringList& filters, bool takesSeveral) {
    QFileDialog dialog(&window, Tr::tr("Open", "a file"), lastFolder(), filters.join(";;"));
    dialog.setFileMode(takesSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    rememberFolderOf(dialog.selectedFiles().constFirst());
    return dialog.selectedFiles();
}

QString askWhereToSave(QWidget& window, const QString& title, const QString& stem, const QStringList& filters) {
    QFileDialog dialog(&window, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOfFilter(filters.first()));
    dialog.selectFile(stem + '.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(suffixOfFilter(filter)); });
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.selectedFiles().constFirst();
        const auto fits = [&](const QString& filter) {
            return path.endsWith('.' + suffixOfFilter(filter), Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(filters, fits)) {
            rememberFolderOf(path);
            return path;
        }
        // A name such as "level 1.2". Asked again, since the dialog's check for an existing file was of the other name.
        dialog.selectFile(path + '.' + dialog.defaultSuffix());
    }
    return {};
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

} // namespace polku
