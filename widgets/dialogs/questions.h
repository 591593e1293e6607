#pragma once

#include <QMessageBox>

// The small dialogs about files, which all windows share.

namespace polku {

/// A message box whose texts are never taken for markup.
int ask(QWidget& window, QMessageBox::Icon icon, const QString& text, const QString& details,
        QMessageBox::StandardButtons buttons);
void showFailure(QWidget& window, const QString& failure, const QString& cause);
/// Calls `work`, and shows an Error that it throws. Returns whether there was none.
bool attempt(QWidget& window, const QString& failure, const std::function<void()>& work);

// These begin in the folder that was last used, and give nothing if they are cancelled.
QStringList askWhatToOpen(QWidget& window, const QStringList& filters, bool takesSeveral = false);
/// The name ends in the suffix of one of the filters.
QString askWhereToSave(QWidget& window, const QString& title, const QString& stem, const QStringList& filters);
void rememberFolderOf(const QString& path);

} // namespace polku
