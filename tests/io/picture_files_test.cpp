#include "device/parallel.h"
#include "samples.h"
#include "scratch.h"

#include <QBuffer>
#include <QImage>
#include <QScopeGuard>

#include <fcntl.h>
#include <unistd.h>

namespace warpbench {
namespace {

using namespace std::string_literals;

// Noise, which no filter or compression shortens, over a ramp.
QImage speckled(int width, int height, QImage::Format format)
{
    test::Random random(7);
    QImage picture(width, height, QImage::Format_RGBA64);
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            const auto level = [&](int share) { return static_cast<uint16_t>(share * 97 + random() % 9000); };
            picture.setPixelColor(column, row, QColor::fromRgba64(level(row), level(column), level(0), level(400)));
        }
    }
    return picture.convertToFormat(format);
}

std::string savedByQt(const QImage& picture, const char* format)
{
    QBuffer buffer;
    picture.save(&buffer, format);
    return buffer.data().toStdString();
}

QImage asQt(const Image& image)
{
    return QImage(&image.pixels.host().front().r, image.width, image.height, QImage::Format_RGBA8888).copy();
}

class PictureFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void pngsOfEveryKindReadAsQtReadsThem()
    {
        for (const QImage::Format format :
             {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8, QImage::Format_Grayscale16,
              QImage::Format_RGB888, QImage::Format_RGBA8888, QImage::Format_RGBX64, QImage::Format_RGBA64}) {
            const std::string file = savedByQt(speckled(37, 11, format), "png");
            QCOMPARE(asQt(m_scratch.read<Image>("a.png", file)),
                     QImage::fromData(QByteArrayView(file)).convertToFormat(QImage::Format_RGBA8888));
        }
    }

    void aPngOfManyPartsIsOneStreamOnAnyNumberOfThreads()
    {
        for (const QImage::Format format : {QImage::Format_RGB888, QImage::Format_RGBA8888}) {
            const auto image = m_scratch.read<Image>("a.png", savedByQt(speckled(701, 533, format), "png"));
            for (const char* name : {"b.png", "b.16bit.png"}) {
                writeFile(image, m_scratch.path(name));
                const std::string file = m_scratch.contents(name);
                QCOMPARE(QImage::fromData(QByteArrayView(file)).convertToFormat(QImage::Format_RGBA8888), asQt(image));
                withHostThreads(1, [&] { writeFile(image, m_scratch.path(name)); });
                QVERIFY(m_scratch.contents(name) == file);
            }
        }
    }

    void tgasOfEveryKindAreRead()
    {
        // Two pixels wide and two high, with a palette of two entries from index 5 on where it has one.
        const auto tga = [](char kind, char bits, char order, const std::string& rest) {
            return std::string{
                       0, static_cast<char>(kind % 8 == 1), kind, 5, 0, 2, 0, 24, 0, 0, 0, 0, 2, 0, 2, 0, bits, order} +
                   rest;
        };
        const Rgba8 red{255, 0, 0, 255};
        const Rgba8 blue{0, 0, 255, 255};
        for (const std::string& file :
             {tga(2, 24, 0, "\xff\0\0\xff\0\0\0\0\xff\xff\0\0"s), tga(10, 32, 32, "\0\0\0\xff\0\x82\xff\0\0\0"s),
              tga(10, 16, 16, "\x82\x1f\0\0\0\x7c"s), tga(1, 8, 32, "\0\0\xff\xff\0\0\5\6\6\6"s)}) {
            QVERIFY(
                test::sameBits(m_scratch.read<Image>("a.tga", file).pixels, Array<Rgba8>::of({red, blue, blue, blue})));
            for (size_t size = 1; size < file.size(); ++size) {
                WB_VERIFY_CONTAINS(m_scratch.errorReading("a.tga", file.substr(0, size)), "truncated");
            }
        }
        QCOMPARE(m_scratch.read<Image>("a.tga", tga(11, 8, 0, "\x83\7")).pixels.at(3), (Rgba8{7, 7, 7, 255}));
    }

    void aPhotographIsTurnedAsItsCameraWasHeld()
    {
        std::string file = savedByQt(speckled(16, 8, QImage::Format_RGB888), "jpg");
        // An Exif segment with one entry: orientation 6, a quarter turn.
        const std::string exif = "\xff\xe1\0\x22"
                                 "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0\6\0\0\0\0\0\0\0"s;
        QCOMPARE(m_scratch.read<Image>("a.jpg", file.insert(2, exif)).width, 8);
    }

    void aPictureThatWasCutOffIsAnErrorAndPrintsNothing()
    {
        const int usual = dup(STDERR_FILENO);
        const int printed = open(m_scratch.put("printed.txt", "").c_str(), O_WRONLY);
        dup2(printed, STDERR_FILENO);
        const QScopeGuard restore([=] {
            dup2(usual, STDERR_FILENO);
            close(usual);
            close(printed);
        });
        for (const std::string format : {"png", "jpg"}) {
            const std::string file = savedByQt(speckled(64, 64, QImage::Format_RGB888), format.c_str());
            WB_VERIFY_CONTAINS(m_scratch.errorReading("a." + format, file.substr(0, file.size() * 3 / 4)), "truncated");
            QCOMPARE(m_scratch.read<Image>("a." + format, file + "\xff\xda, as cameras append").width, 64);
        }
        QCOMPARE(m_scratch.contents("printed.txt"), "");
    }
};

WB_TEST_SUITE(PictureFilesTest)

} // namespace
} // namespace warpbench

#include "picture_files_test.moc"
