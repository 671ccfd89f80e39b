#pragma once

#include <QImage>

namespace warpbench::test {

// The share of pixels that differ visibly.
inline double shareChanged(const QImage& first, const QImage& second)
{
    if (first.size() != second.size() || first.isNull()) {
        return 1;
    }
    int changed = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            const int distance = std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other)) +
                                 std::abs(qBlue(one) - qBlue(other));
            changed += distance > 30 ? 1 : 0;
        }
    }
    return 1.0 * changed / (first.width() * first.height());
}

// The share of pixels that stand out from a dark backdrop.
inline double shareDrawn(const QImage& picture)
{
    int drawn = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            drawn += picture.pixelColor(x, y).value() > 100 ? 1 : 0;
        }
    }
    return 1.0 * drawn / std::max(picture.width() * picture.height(), 1);
}

} // namespace warpbench::test
