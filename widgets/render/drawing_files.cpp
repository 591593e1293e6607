#include "widgets/render/drawing_files.h"

#include "core/error.h"
#include "core/io/files.h"
#include "core/text.h"
#include "widgets/render/gif.h"
#include "widgets/render/svg_paths.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTemporaryDir>

#include <filesystem>

namespace polku {

namespace {

/// It is called before each page, and throws to cancel.
using OnPage = std::function<void(int)>;

void writePdf(QIODevice& file, const Drawing& drawing, int first, int last, const OnPage& onPage) {
    QPdfWriter pdf(&file);
    pdf.setTitle(printable(drawing.title));
    pdf.setCreator("Polku");
    pdf.setResolution(static_cast<int>(Length::kPixelsPerInch));
    pdf.setPageSize(QPageSize(drawing.inches(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    painter.scale(Length::kPixelsPerInch / drawing.unitsPerInch, Length::kPixelsPerInch / drawing.unitsPerInch);
    for (int page = first; page <= last; ++page) {
        onPage(page);
        if (page > first) {
            pdf.newPage();
        }
        drawing.paintPage(painter, page);
    }
}

void savePages(const QString& path, const Drawing& drawing, int first, int last, const OnPage& onPage) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    writeAtomically(path, [&](QIODevice& file) {
        if (suffix == "pdf") {
            writePdf(file, drawing, first, last, onPage);
            return;
        }
        onPage(first);
        if (suffix == "svg") {
            file.write(svgOf(drawing, first));
        } else if (!drawing.image(first).save(&file, "PNG")) {
            throw Error(Tr::tr("%1: cannot be written: %2").arg(path, file.errorString()));
        }
        onPage(first);
    });
}

/// They wait in a folder beside their places until the last one has been made.
void saveFrames(const QString& path, const Drawing& drawing, const OnPage& onPage) {
    QStringList leftOver = framesAt(path);
    for (int page = 0; page < drawing.pages; ++page) {
        const QFileInfo target(pathOfFrame(path, page, drawing.pages));
        leftOver.removeIf([&](const QString& old) { return !target.isDir() && old == target.absoluteFilePath(); });
    }
    if (!leftOver.isEmpty()) {
        throw Error(Tr::tr("%1 would be left among the new frames; remove it and its like, or choose another name")
                        .arg(leftOver.first()));
    }
    const QTemporaryDir waiting(QFileInfo(path).dir().filePath(".polku-frames"));
    if (!waiting.isValid()) {
        throw Error(Tr::tr("%1: cannot be written: %2").arg(path, waiting.errorString()));
    }
    const auto waitingPathOf = [&](int page) {
        return waiting.filePath(QFileInfo(pathOfFrame(path, page, drawing.pages)).fileName());
    };
    for (int page = 0; page < drawing.pages; ++page) {
        savePages(waitingPathOf(page), drawing, page, page, onPage);
    }
    for (int page = 0; page < drawing.pages; ++page) {
        const QString target = pathOfFrame(path, page, drawing.pages);
        std::error_code error;
        std::filesystem::rename(waitingPathOf(page).toStdU16String(), target.toStdU16String(), error);
        if (error) {
            throw Error(Tr::tr("%1: cannot be written: %2").arg(target, QString::fromStdString(error.message())));
        }
    }
}

} // namespace

QString pathOfFrame(const QString& path, int page, int pages) {
    const QString suffix = QFileInfo(path).suffix();
    const QString number =
        QString::number(page + 1).rightJustified(std::max<qsizetype>(QString::number(pages).size(), 3), '0');
    return path.chopped(suffix.size() + 1) + '-' + number + '.' + suffix;
}

QStringList framesAt(const QString& path) {
    const QFileInfo file(path);
    const QRegularExpression numbered(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(file.completeBaseName()) + R"(-\d{3,}\.)" +
                                            QRegularExpression::escape(file.suffix())));
    QStringList paths = file.dir().entryList().filter(numbered);
    std::ranges::transform(paths, paths.begin(),
                           [&](const QString& name) { return QFileInfo(file.dir(), name).absoluteFilePath(); });
    return paths;
}

QByteArray svgOf(const Drawing& drawing, int page) {
    // Qt takes the size in whole dots, so these are hundredths of a millimetre.
    constexpr int kDotsPerInch = 2540;
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setResolution(kDotsPerInch);
    svg.setSize((drawing.inches() * kDotsPerInch).toSize());
    svg.setViewBox(QRectF({}, drawing.size));
    // Only later versions of Qt escape a title, so it goes in afterwards.
    svg.setTitle("?");
    svg.setDescription(Tr::tr("Made with Polku"));
    QPainter painter(&svg);
    drawing.paintPage(painter, page);
    painter.end();
    return withShortPaths(buffer.data())
        .replace("<title>?", "<title>" + printable(drawing.title).toHtmlEscaped().toUtf8());
}

void saveDrawing(const QString& path, const Drawing& drawing, const FigureOptions& options,
                 const PageProgress& goesOn) {
    const OnPage onPage = [&](int page) {
        if (goesOn && !goesOn(page, drawing.pages)) {
            throw Error(Tr::tr("cancelled; nothing was written"));
        }
    };
    switch (options.forFile(path).sequence) {
    case FigureOptions::Sequence::Frames: saveFrames(path, drawing, onPage); break;
    case FigureOptions::Sequence::Animation:
        writeAtomically(path, [&](QIODevice& file) {
            writeGif(file, drawing, options.seconds, options.pause, onPage);
            onPage(drawing.pages - 1);
        });
        break;
    default: savePages(path, drawing, 0, drawing.pages - 1, onPage);
    }
}

} // namespace polku
