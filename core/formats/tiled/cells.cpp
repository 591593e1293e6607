#include "core/formats/tiled/cells.h"

#include "core/error.h"
#include "core/io/lines.h"
#include "core/text.h"

#include <QJsonArray>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace polku::tiled {
namespace {

/// Empty unless it unpacks to that size.
QByteArray unpacked(QByteArray packed, const QString& compression, std::size_t size) {
    if (compression.isEmpty()) {
        return packed;
    }
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (compression == "zstd") {
        return ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size ? bytes : QByteArray();
    }
    if (compression != "zlib" && compression != "gzip") {
        throw Error(
            Tr::tr("%1 is not a compression of Tiled's; they are zlib, gzip and zstd").arg(quoted(compression)));
    }
    constexpr int kEitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, kEitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                         stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole ? bytes : QByteArray();
}

} // namespace

std::vector<Gid> decodeCells(const QJsonValue& data, const QString& encoding, const QString& compression,
                             std::size_t count) {
    std::vector<Gid> gids;
    bool isSound = true;
    if (data.isArray()) {
        for (const QJsonValue gid : data.toArray()) {
            isSound = isSound && gid.toInteger(-1) >= 0;
            gids.push_back(static_cast<Gid>(gid.toInteger()));
        }
    } else if (encoding == "base64") {
        const QByteArray bytes =
            unpacked(QByteArray::fromBase64(data.toString().toLatin1()), compression, count * sizeof(Gid));
        gids.resize(static_cast<std::size_t>(bytes.size()) / sizeof(Gid));
        std::ranges::generate(gids, [next = bytes.data()]() mutable {
            return qFromLittleEndian<Gid>(std::exchange(next, next + sizeof(Gid)));
        });
    } else {
        const QString text = data.toString();
        for (const QStringView field : QStringTokenizer(text, u',')) {
            if (isSound && gids.size() <= count && !field.trimmed().isEmpty()) {
                gids.push_back(field.toUInt(&isSound));
            }
        }
    }
    if (!isSound || gids.size() != count) {
        throw Error(Tr::tr("its cells are damaged, or are not the %1 that its size asks for")
                        .arg(countText(static_cast<qint64>(count))));
    }
    for (Gid& gid : gids) {
        gid &= kWithoutFlips;
    }
    return gids;
}

} // namespace polku::tiled
