#pragma once

#include <QJsonValue>

#include <vector>

namespace polku::tiled {

/// A tile's number in a map, without the bits that flip it. 0 is no tile.
using Gid = std::uint32_t;
inline constexpr Gid kWithoutFlips = 0x0FFFFFFF;

/// Throws an Error unless there are exactly `count`. It never unpacks more than that.
std::vector<Gid> decodeCells(const QJsonValue& data, const QString& encoding, const QString& compression,
                             std::size_t count);

} // namespace polku::tiled
