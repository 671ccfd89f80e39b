#include "io/mesh/faces.h"

#include "core/message.h"
#include "device/parallel.h"
#include "io/mesh/assembly.h"
#include "io/mesh/triangulate.h"

#include <numeric>

namespace warpbench::io {
namespace {

template <class T>
T& fanCorner(std::span<T> fan, size_t corner)
{
    return fan[corner < 2 ? corner : 3 * (corner - 2) + 2];
}

// Replaces the fan that starts at triangle `first` with triangles of the polygon's corners in `order`.
template <class T>
void recut(std::span<T> corners, size_t first, const std::vector<uint32_t>& order)
{
    if (!corners.empty()) {
        const std::span<T> fan = corners.subspan(3 * first, order.size());
        std::vector<T> before(fan.begin(), fan.end());
        std::ranges::transform(order, fan.begin(),
                               [&](uint32_t corner) { return fanCorner(std::span(before), corner); });
    }
}

void cutConcavePolygons(Mesh& mesh, std::span<uint32_t> corners, std::span<const uint32_t> owners,
                        const Progress& progress)
{
    const TruePositions positions(mesh);
    const std::span<Vec3> normals = mesh.cornerNormals.writable();
    const std::span<Vec2> uvs = mesh.cornerUvs.writable();
    parallelFor(owners.size(), 1 << 14, [&](size_t begin, size_t end) {
        std::vector<DVec3> outline;
        for (size_t first = begin; first < end; ++first) {
            if (first > 0 && owners[first] == owners[first - 1]) {
                continue;
            }
            size_t count = 1;
            while (first + count < owners.size() && owners[first + count] == owners[first]) {
                ++count;
            }
            outline.clear();
            for (size_t corner = 0; count > 1 && corner < count + 2; ++corner) {
                outline.push_back(positions[fanCorner(corners.subspan(3 * first), corner)]);
            }
            if (count > 1 && !fanCovers(outline)) {
                const std::vector<uint32_t> order = clipEars(outline, progress.stop);
                recut(corners, first, order);
                recut(normals, first, order);
                recut(uvs, first, order);
            }
        }
    });
}

} // namespace

void FaceBlock::addAny(std::span<const uint32_t> polygon)
{
    if (owners.empty()) {
        owners.resize(corners.size() / 3);
        std::iota(owners.begin(), owners.end(), 0);
    }
    appendFan(corners, polygon);
    owners.resize(corners.size() / 3, polygons++);
    tooSmall += polygon.size() < 3 ? 1 : 0;
}

void FaceBlock::addStrip(std::span<const uint32_t> strip)
{
    for (size_t first = 0; first + 2 < strip.size(); ++first) {
        const size_t odd = first % 2;
        const std::array triangle = {strip[first + odd], strip[first + 1 - odd], strip[first + 2]};
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0]) {
            add(triangle);
        }
    }
}

void Faces::listOwnersUpTo(size_t triangles)
{
    const std::span<uint32_t> plain = m_owners.extend(triangles - m_owners.size());
    std::iota(plain.begin(), plain.end(), static_cast<uint32_t>(m_polygonsListed));
}

void Faces::append(const FaceBlock& block)
{
    requireIndexable((m_corners.size() + block.corners.size()) / 3, translatable("triangles"));
    if (!block.owners.empty() || block.tooSmall != 0) {
        listOwnersUpTo(m_corners.size() / 3);
        std::ranges::transform(block.owners, m_owners.extend(block.owners.size()).begin(),
                               [this](uint32_t owner) { return static_cast<uint32_t>(m_polygons + owner); });
        m_polygonsListed = m_polygons + block.polygons;
    }
    m_corners.append(block.corners);
    m_polygons += block.polygons;
    m_tooSmall += block.tooSmall;
}

void Faces::moveInto(Mesh& mesh, const Progress& progress, std::vector<std::string>& warnings)
{
    Array<uint32_t> corners = m_corners.take();
    if (m_polygonsListed != 0) {
        listOwnersUpTo(corners.size() / 3);
        const Array<uint32_t> owners = m_owners.take();
        cutConcavePolygons(mesh, corners.writable(), owners.host(), progress);
        gatherFaceValues(mesh, owners.host());
    }
    mesh.triangles = Array<Triangle>(corners.bytes());
    if (m_tooSmall != 0) {
        warnings.push_back(phrase("faces with fewer than three corners were left out: {}", m_tooSmall));
    }
}

} // namespace warpbench::io
