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
