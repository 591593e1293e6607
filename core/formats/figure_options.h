#pragma once

#include "core/trace/trace.h"

#include <QMap>
#include <QRect>

namespace polku {

/// On paper, or in pixels, of which there are 96 to an inch.
struct Length {
    static constexpr double kPixelsPerInch = 96;
    static constexpr int kMostPixels = 16'384;

    /// As it was given.
    QString text;
    double inches = 0;

    /// Reads `85mm`, `8.5cm`, `3.3in` or `1200px`. Throws an Error.
    static Length parse(const QString& text);
    [[nodiscard]] bool isInPixels() const { return text.endsWith("px"); }
};

/// By an option's name, its value as the command line spells it.
using OptionTexts = QMap<QString, QString>;

/// All that decides a figure besides its scene and its algorithms. The dialog, the command line and the scene's file
/// have the same.
struct FigureOptions {
    /// How the steps of a run become pictures of their own.
    enum class Sequence : std::uint8_t { None, Pages, Frames, Animation };

    /// The only one to show, from 1. 0 for all.
    int pane = 0;
    /// In place of the map: the id of a `RunChart`, or `table`, or `counts` for that without its times.
    QString chart{};
    /// Without any, the last, or for a sequence all of its range.
    QList<Position> steps{};
    /// Panels in a row. 0 to have them arranged.
    int across = 0;
    /// In cells. Null for the whole map.
    QRect region{};

    QStringList hidden{};
    /// The key of the one column that cells show. Empty for as many as fit.
    QString numbers{};
    /// An insight's id, or `difference`.
    QString overlay{};
    bool hasLegend = true;
    bool hasTitles = true;
    bool hasVerdicts = true;
    bool hasLetters = true;
    bool hasCoordinates = false;
    bool hasContours = false;
    QString caption{};

    QString theme{};
    std::optional<Length> width{};
    /// Without one, whatever the width leads to.
    std::optional<Length> height{};
    /// In points. 0 for a size that suits the width.
    double type = 0;
    /// 0 for one that suits the width and the format.
    int dotsPerInch = 0;
    bool isTransparent = false;

    Sequence sequence = Sequence::None;
    Step firstStep = 0;
    Step lastStep = kEnd.step;
    Step stride = 1;
    double seconds = 5;
    double pause = 2;

    /// Throws an Error that names the option: by its label, or else as the command line does.
    void set(const QString& name, const QString& text, const QString& label = {});
    /// Those that are not at their defaults.
    [[nodiscard]] OptionTexts texts() const;
    static FigureOptions of(const OptionTexts& texts);

    /// A GIF is an animation. Throws an Error if the name's format cannot have the rest.
    [[nodiscard]] FigureOptions forFile(const QString& path) const;
    /// Whether the option would change a figure of this kind, in a file with this suffix.
    [[nodiscard]] bool heeds(const QString& name, const QString& suffix) const;
};

struct FigureOption {
    QString name;
    /// Empty for a switch, whose text is `on`.
    QString valueName;
    QString help;
    /// It is for charts and tables too.
    bool isOfPage = false;
    std::function<QString(const FigureOptions&)> get;
    std::function<void(FigureOptions&, const QString&)> set;
};

const QList<FigureOption>& figureOptionSpecs();

struct FigurePreset {
    QString id;
    QString label;
    OptionTexts texts;
};

QList<FigurePreset> figurePresets();
/// What the export dialog begins with.
inline FigurePreset usualPreset() {
    return figurePresets().at(1);
}

/// For a POSIX shell, in quotes if need be.
QString shellWord(const QString& text);
/// The options as they follow a command.
QStringList commandWordsOf(const OptionTexts& texts);

} // namespace polku
