#include "widgets/render/gif.h"

#include "core/error.h"
#include "core/text.h"

#include <QHash>
#include <QIODevice>

#include <cgif.h>

namespace polku {

namespace {

std::span<const QRgb> pixelsOf(const QImage& image) {
    return {reinterpret_cast<const QRgb*>(image.constBits()),
            static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)};
}

double gapBetween(QRgb a, QRgb b) {
    return std::hypot(qRed(a) - qRed(b), 1.4 * (qGreen(a) - qGreen(b)), qBlue(a) - qBlue(b));
}

/// One for all frames, so that each can be stored as its difference from the last. Qt would round every colour to a
/// fixed cube, and a theme's flat colours should stay exact.
class GifPalette {
public:
    GifPalette(const Drawing& drawing, const std::function<void(int)>& onPage) {
        constexpr int kSamples = 4;
        std::map<QRgb, double> counts;
        for (int sample = 0; sample <= kSamples; ++sample) {
            onPage(0);
            const QImage image = drawing.image((drawing.pages - 1) * sample / kSamples);
            auto last = counts.end();
            for (const QRgb colour : pixelsOf(image)) {
                last = last != counts.end() && last->first == colour ? last : counts.try_emplace(colour).first;
                ++last->second;
            }
        }
        choose(counts);
    }

    [[nodiscard]] std::vector<std::uint8_t> table() const {
        std::vector<std::uint8_t> bytes;
        for (const QRgb colour : m_colours) {
            for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)}) {
                bytes.push_back(static_cast<std::uint8_t>(channel));
            }
        }
        return bytes;
    }

    std::vector<std::uint8_t> indicesOf(const QImage& image) {
        std::vector<std::uint8_t> indices(pixelsOf(image).size());
        std::ranges::transform(pixelsOf(image), indices.begin(),
                               [this, last = QRgb{}, index = std::uint8_t{}](QRgb colour) mutable {
                                   index = std::exchange(last, colour) == colour ? index : nearestTo(colour);
                                   return index;
                               });
        return indices;
    }

private:
    /// Each next colour is the one that is most missed: common, and far from those that have been chosen.
    void choose(const std::map<QRgb, double>& counts) {
        // The last index is for the pixels that stay as they were.
        constexpr std::size_t kMostColours = 255;
        struct Wanted {
            QRgb colour;
            double weight;
            double gap = 1000;
        };
        std::vector<Wanted> wanted;
        std::ranges::transform(counts, std::back_inserter(wanted),
                               [](const auto& count) { return Wanted{count.first, std::sqrt(count.second)}; });
        while (m_colours.size() < std::min(kMostColours, wanted.size())) {
            m_colours.push_back(
                std::ranges::max(wanted, {}, [](const Wanted& any) { return any.weight * any.gap; }).colour);
            for (Wanted& each : wanted) {
                each.gap = std::min(each.gap, gapBetween(each.colour, m_colours.back()));
            }
        }
    }

    std::uint8_t nearestTo(QRgb colour) {
        constexpr qsizetype kMostRemembered = 1 << 16;
        if (const auto known = m_nearest.constFind(colour); known != m_nearest.constEnd()) {
            return *known;
        }
        if (m_nearest.size() == kMostRemembered) {
            m_nearest.clear();
        }
        const auto nearest =
            std::ranges::min_element(m_colours, {}, [colour](QRgb any) { return gapBetween(any, colour); });
        return *m_nearest.insert(colour, static_cast<std::uint8_t>(nearest - m_colours.begin()));
    }

    std::vector<QRgb> m_colours;
    QHash<QRgb, std::uint8_t> m_nearest;
};

int writeToDevice(void* device, const std::uint8_t* bytes, std::size_t count) {
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), static_cast<qint64>(count)) < 0
               ? -1
               : 0;
}

} // namespace

void writeGif(QIODevice& file, const Drawing& drawing, double seconds, double pause,
              const std::function<void(int)>& onPage) {
    GifPalette palette(drawing, onPage);
    std::vector<std::uint8_t> table = palette.table();
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(drawing.pixels().width());
    config.height = static_cast<std::uint16_t>(drawing.pixels().height());
    config.pWriteFn = writeToDevice;
    config.pContext = &file;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    bool isSound = gif != nullptr;
    const auto hundredthsBefore = [&](int page) {
        return std::lround(100 * ((seconds * page / drawing.pages) + (page == drawing.pages ? pause : 0)));
    };
    for (int page = 0; page < drawing.pages && isSound; ++page) {
        onPage(page);
        std::vector<std::uint8_t> indices = palette.indicesOf(drawing.image(page));
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = static_cast<std::uint16_t>(std::max(hundredthsBefore(page + 1) - hundredthsBefore(page), 2L));
        isSound = cgif_addframe(gif.get(), &frame) == CGIF_OK;
    }
    if (!isSound || cgif_close(gif.release()) != CGIF_OK) {
        throw Error(Tr::tr("the GIF cannot be written: %1").arg(file.errorString()));
    }
}

} // namespace polku
