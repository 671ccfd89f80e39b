#include "samples.h"

#include "scratch.h"

namespace warpbench::test {
namespace {

template <class Make>
auto arrayOf(size_t count, const Make& make)
{
    Array<decltype(make())> values(count);
    std::ranges::generate(values.writable(), make);
    return values;
}

double unit(Random& random)
{
    return static_cast<double>(random() >> 11) * 0x1p-53;
}

DVec3 randomPoint(Random& random)
{
    return DVec3{unit(random), unit(random), unit(random)} - 0.5;
}

Array<Rgba8> randomColors(Random& random, size_t count)
{
    return arrayOf(count, [&] { return toRgba8(Vec3{random() % 256, random() % 4 * 80, 7}); });
}

} // namespace

Mesh randomMesh(Random& random, size_t vertices, Coloring coloring, bool precise)
{
    Mesh mesh;
    if (precise) {
        mesh.setPositions(arrayOf(vertices, [&] { return DVec3(5e5, 4.2e6, 0) + randomPoint(random); }));
    } else {
        mesh.setPositions(
            arrayOf(vertices, [&] { return Vec3(randomPoint(random) * std::pow(10, random() % 9) / 1e4); }));
    }
    const size_t faces = 2 * vertices;
    size_t next = 0;
    mesh.triangles = arrayOf(faces, [&] {
        const size_t first = next++;
        return Triangle(first % vertices, (first + 1) % vertices, (first + 2 + random() % (vertices - 2)) % vertices);
    });
    mesh.normals = arrayOf(vertices, [&] { return Vec3(glm::normalize(randomPoint(random))); });
    mesh.attributes = {Column::of("heat", arrayOf(vertices, [&] { return unit(random); })),
                       Column::of("id", arrayOf(vertices, [&] { return static_cast<int16_t>(random()); }))};
    mesh.faceAttributes = {Column::of("part", arrayOf(faces, [&] { return static_cast<uint32_t>(random()); }))};
    if (coloring == Coloring::Vertices) {
        mesh.colors = randomColors(random, vertices);
    } else if (coloring == Coloring::Faces) {
        mesh.faceColors = randomColors(random, faces);
    } else {
        mesh.cornerUvs = arrayOf(3 * faces, [&] { return Vec2{random() % 5, random() % 5} / 4.0F; });
        mesh.materials = {{.name = "a", .color = Vec3(1), .texture = randomImage(random, 3, 2)},
                          {.name = "b", .color = Vec3(1), .texture = randomImage(random, 2, 5)}};
        next = 0;
        mesh.faceMaterials = arrayOf(faces, [&] { return static_cast<uint32_t>(next++ / vertices); });
    }
    return mesh;
}

Table randomTable(Random& random, size_t rows, bool withText)
{
    const auto real = [&] {
        return random() % 8 == 0 ? NAN : (unit(random) - 0.5) * std::pow(10, random() % 60) / 1e30;
    };
    Table table{{Column::of("column1", arrayOf(rows, real)), Column::of("column2", arrayOf(rows, real))}};
    if (withText) {
        const std::array<std::string, 14> parts = {"a", " ", ",", ";", "\t", "\"", "\n",
                                                   "=", "'", "-", "#", "龙", "1",  "\\"};
        std::vector<std::string> labels(rows);
        for (size_t row = 0; row < rows; row += 1 + random() % 2) {
            for (size_t count = random() % 5; count > 0; --count) {
                labels[row] += parts[random() % parts.size()];
            }
            labels[row].insert(random() % 2 * labels[row].size(), "x");
        }
        table.columns.insert(table.columns.begin(), Column::ofText("Zoë's, \"text\"", std::move(labels)));
        table.columns.push_back(Column::of("signed", arrayOf(rows, [&] { return static_cast<int64_t>(random()); })));
        table.columns.push_back(Column::of("unsigned", arrayOf(rows, [&] { return static_cast<uint64_t>(random()); })));
        table.columns.push_back(Column::of("gaps", arrayOf(rows, [&] { return static_cast<int16_t>(random()); })));
        table.columns.back().missing = arrayOf(rows, [&] { return static_cast<uint8_t>(random() % 4 == 0); });
    }
    return table;
}

Volume randomVolume(Random& random, ScalarType type, int components)
{
    Brick brick{IVec3{1 + random() % 5, 1 + random() % 5, 1 + random() % 5}, 100.0 * randomPoint(random)};
    brick.values = visitScalar(type, [&](auto zero) {
        return arrayOf(brick.sampleCount() * components, [&] { return static_cast<decltype(zero)>(random()); }).bytes();
    });
    Volume volume{
        type, components, randomPoint(random) + 1.0, glm::dmat3(0.6, 0.8, 0, -0.8, 0.6, 0, 0, 0, -1), {brick}};
    volume.findValueRange();
    return volume;
}

Image randomImage(Random& random, int width, int height)
{
    return {width, height, arrayOf(static_cast<size_t>(width) * height, [&] {
                return std::bit_cast<Rgba8>(static_cast<uint32_t>(random()) | 1U << 24);
            })};
}

std::string zlibOf(std::string_view bytes)
{
    // Qt puts the length first.
    return qCompress(QByteArrayView(bytes).toByteArray()).mid(4).toStdString();
}

std::string countingSamples()
{
    return bytesOf(std::array<int16_t, 12>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
}

std::string niftiFile(const std::vector<std::pair<size_t, std::string>>& changes)
{
    std::vector<std::pair<size_t, std::string>> fields = {
        {0, bytesOf(348)},         {40, bytesOf(std::array<int16_t, 4>{3, 3, 2, 2})},
        {70, bytesOf(int16_t{4})}, {76, bytesOf(1.0F, 0.5F, 1.0F, 1.0F)},
        {108, bytesOf(352.0F)},    {344, "n+1"}};
    fields.insert(fields.end(), changes.begin(), changes.end());
    std::string header(352, '\0');
    for (const auto& [offset, bytes] : fields) {
        header.replace(offset, bytes.size(), bytes);
    }
    return header + countingSamples();
}

std::string tiffFile()
{
    std::string file = "II*" + bytesOf('\0', 32) + countingSamples();
    for (const int page : {0, 1}) {
        // Width, height, bits, grey, the strip's offset and length, signed.
        const std::array<std::pair<uint16_t, int>, 7> tags = {
            {{256, 3}, {257, 2}, {258, 16}, {262, 1}, {273, 8 + 12 * page}, {279, 12}, {339, 2}}};
        file += bytesOf(static_cast<uint16_t>(tags.size()));
        for (const auto& [tag, value] : tags) {
            file += bytesOf(tag, uint16_t{4}, 1, value);
        }
        file += bytesOf(page == 0 ? static_cast<int>(file.size()) + 4 : 0);
    }
    return file;
}

} // namespace warpbench::test
