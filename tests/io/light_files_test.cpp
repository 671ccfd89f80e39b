#include "scratch.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfOutputFile.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>

namespace warpbench {
namespace {

using namespace std::string_literals;

// Radiance and OpenEXR pictures, as other programs write them.
class LightFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    // Each channel holds one value, in at most 25 pixels.
    Image readExr(Imf::Header header, const std::map<std::string, float>& channels)
    {
        Imf::FrameBuffer frame;
        std::map<std::string, std::vector<float>> values;
        for (const auto& [name, value] : channels) {
            values[name].resize(25, value);
            header.channels().insert(name, Imf::Channel(Imf::FLOAT));
            frame.insert(name, Imf::Slice::Make(Imf::FLOAT, values[name].data(), header.dataWindow()));
        }
        {
            Imf::OutputFile file(m_scratch.path("a.exr").c_str(), header);
            file.setFrameBuffer(frame);
            file.writePixels(header.dataWindow().size().y + 1);
        }
        return m_scratch.read<Image>(m_scratch.path("a.exr"));
    }

private Q_SLOTS:
    void radiancesOldRunsCountInSeveralBytes()
    {
        const auto image = m_scratch.read<Image>(
            "a.hdr", "#?RADIANCE\n\n-Y 1 +X 1029\n\x80\x40\0\x81\1\1\1\2\1\1\1\4\0\0\x80\x82\1\1\1\1"s);
        QCOMPARE(image.linear.at(1026), Vec4(1, 0.5, 0, 1));
        QCOMPARE(image.linear.at(1027), Vec4(0, 0, 2, 1));
        QCOMPARE(image.linear.at(1028), Vec4(0, 0, 2, 1));
        WB_VERIFY_CONTAINS(m_scratch.errorReading("a.hdr", "#?RADIANCE\n\n-Y 1 +X 2\n\1\1\1\1\1\1\1\1"),
                           "does not fit");
    }

    void radianceRowsRunInAnyOfEightWays()
    {
        for (const auto& [size, order] : {std::pair{"-Y 2 +X 3", "123456"},
                                          {"-Y 2 -X 3", "321654"},
                                          {"+Y 2 +X 3", "456123"},
                                          {"+Y 2 -X 3", "654321"},
                                          {"+X 3 -Y 2", "142536"},
                                          {"+X 3 +Y 2", "415263"},
                                          {"-X 3 -Y 2", "362514"},
                                          {"-X 3 +Y 2", "635241"}}) {
            std::string file = "#?RADIANCE\n\n"s + size + "\n";
            for (const char digit : std::string_view(order)) {
                file += {static_cast<char>(digit - '0'), 0, 0, '\x88'};
            }
            const auto image = m_scratch.read<Image>("a.hdr", file);
            QCOMPARE(image.width, 3);
            for (int pixel = 0; pixel < 6; ++pixel) {
                QVERIFY2(image.linear.at(pixel).r == static_cast<float>(pixel + 1), size);
            }
        }
    }

    void radiancesWhiteInXyzIsWhite()
    {
        const auto image =
            m_scratch.read<Image>("a.hdr", "#?RADIANCE\nFORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1\n\x80\x80\x80\x81");
        QVERIFY(glm::distance(image.linear.at(0), Vec4(1)) < 1e-3F);
    }

    void anExrOfLayersGivesTheFinishedPicture()
    {
        const Image image =
            readExr({1, 1}, {{"ViewLayer.AO.R", 9}, {"ViewLayer.Combined.R", 2}, {"ViewLayer.Combined.G", 3}});
        QCOMPARE(image.linear.at(0), Vec4(2, 3, 0, 1));
    }

    void anExrIsItsDisplayWindow()
    {
        const Image image = readExr({Imath::Box2i({0, 0}, {2, 0}), Imath::Box2i({1, -2}, {5, 2})}, {{"Y", 2}});
        QVERIFY(test::sameBits(image.linear, Array<Vec4>::of({Vec4(0), {2, 2, 2, 1}, {2, 2, 2, 1}})));
    }

    // Rec. 2020's red, by the matrix of ITU-R BT.2407.
    void anExrsPrimariesAreConverted()
    {
        Imf::Header header(1, 1);
        Imf::addChromaticities(header, {{0.708F, 0.292F}, {0.170F, 0.797F}, {0.131F, 0.046F}, {0.3127F, 0.3290F}});
        QVERIFY(glm::distance(readExr(header, {{"R", 1}}).linear.at(0), Vec4(1.6605, -0.1246, -0.0182, 1)) < 1e-3F);
    }

    void anExrOfLuminanceAndChromaIsInColor()
    {
        {
            const std::vector pixels(16, Imf::Rgba(1, 0.5, 0.25));
            Imf::RgbaOutputFile file(m_scratch.path("a.exr").c_str(), 4, 4, Imf::WRITE_YC);
            file.setFrameBuffer(pixels.data(), 1, 4);
            file.writePixels(4);
        }
        QVERIFY(glm::distance(m_scratch.read<Image>(m_scratch.path("a.exr")).linear.at(5), Vec4(1, 0.5, 0.25, 1)) <
                0.03F);
    }
};

WB_TEST_SUITE(LightFilesTest)

} // namespace
} // namespace warpbench

#include "light_files_test.moc"
