#include "voxel/inner_colors.h"

#include "device/launch.h"

// Each block of the solid learns of a near surface voxel by jump flooding, one axis at a time.
namespace warpbench::voxel {
namespace {

struct alignas(8) Seed {
    int16_t x, y, z;

    // Further from every voxel than any other is.
    static constexpr int16_t nowhere = -9000;
};

// The nearest of the surface voxels offered to it, from a point given in half voxels.
class NearestSeed {
public:
    WB_HD explicit NearestSeed(const IVec3& doubledPoint) : m_point(doubledPoint) {}

    WB_HD void offer(const IVec3& cell)
    {
        const glm::uvec3 gap = glm::abs(2 * cell + 1 - m_point);
        if (const uint32_t squared = gap.x * gap.x + gap.y * gap.y + gap.z * gap.z; squared < m_squared) {
            m_squared = squared;
            m_cell = cell;
        }
    }
    WB_HD void offer(const Seed* seeds, size_t word)
    {
        if (word != SparseView::absent) {
            const Seed seed = seeds[word];
            offer(IVec3(seed.x, seed.y, seed.z));
        }
    }
    WB_HD void offerAll(const IVec3& block, uint64_t bits)
    {
        forEachBit(bits, [&](int place) { offer(blockSide * block + positionAt(place)); });
    }

    WB_HD const IVec3& cell() const { return m_cell; }
    WB_HD Seed seed() const
    {
        return {static_cast<int16_t>(m_cell.x), static_cast<int16_t>(m_cell.y), static_cast<int16_t>(m_cell.z)};
    }

private:
    IVec3 m_point;
    IVec3 m_cell{Seed::nowhere};
    uint32_t m_squared = ~0U;
};

WB_HD NearestSeed nearestToMiddleOf(const IVec3& block)
{
    return NearestSeed(2 * blockSide * block + blockSide);
}

struct PlantSeeds {
    SparseView solid;
    SparseView surface;
    Seed* seeds;

    WB_HD void operator()(size_t word) const
    {
        const IVec3 block = solid.blockAt(word);
        NearestSeed nearest = nearestToMiddleOf(block);
        nearest.offerAll(block, surface.bitsOf(block));
        seeds[word] = nearest.seed();
    }
};

struct SpreadSeeds {
    SparseView solid;
    IVec3 jump;
    const Seed* from;
    Seed* to;

    WB_HD void operator()(size_t word) const
    {
        const IVec3 block = solid.blockAt(word);
        NearestSeed nearest = nearestToMiddleOf(block);
        nearest.offer(from, word);
        nearest.offer(from, solid.findWord(block - jump));
        nearest.offer(from, solid.findWord(block + jump));
        to[word] = nearest.seed();
    }
};

// Colours an eighth of a block, from the seeds of the eight blocks round it and the block's own surface voxels.
struct ColorOctants {
    GridMesh mesh;
    SparseView solid;
    SparseView surface;
    const Seed* seeds;
    const Rgba8* surfaceColors;
    ColorSourceView source;
    Rgba8* colors;

    WB_HD void operator()(size_t index) const
    {
        const size_t word = index / 8;
        const IVec3 octant = cornerAt(static_cast<int>(index % 8));
        const uint64_t bits = solid.words[word] & bitsBelow(IVec3(2)) << placeOf(2 * octant);
        if (bits == 0) {
            return;
        }
        const IVec3 block = solid.blockAt(word);
        NearestSeed around(2 * (blockSide * block + 2 * octant + 1));
        for (int corner = 0; corner < 8; ++corner) {
            around.offer(seeds, solid.findWord(block + cornerAt(corner) * (2 * octant - 1)));
        }
        const Rgba8 aroundColor = colorOf(around.cell());
        const uint64_t onSurface = surface.bitsOf(block);
        forEachBit(bits, [&](int place) {
            const IVec3 cell = blockSide * block + positionAt(place);
            Rgba8 color = aroundColor;
            if ((onSurface >> place & 1) != 0) {
                color = colorOf(cell);
            } else if (!readVolume(cell, color) && onSurface != 0) {
                NearestSeed nearest(2 * cell + 1);
                nearest.offer(around.cell());
                nearest.offerAll(block, onSurface);
                color = colorOf(nearest.cell());
            }
            colors[solid.rankOf(word, place)] = color;
        });
    }

    WB_HD bool readVolume(const IVec3& cell, Rgba8& color) const
    {
        return source.kind == ColorSourceView::Kind::Volume &&
               source.volume.read(mesh.positionAt(Vec3(cell) + 0.5F), &color);
    }

    // Bounds that lie wholly inside a mesh hold no surface voxel.
    WB_HD Rgba8 colorOf(const IVec3& cell) const
    {
        return cell.x == Seed::nowhere ? source.at(0, Vec2(0)) : surfaceColors[surface.rankOf(cell)];
    }
};

} // namespace

Array<Rgba8> colorSolidVoxels(Device& device, const GridMesh& mesh, const SparseGrid& solid, size_t count,
                              const SparseView& surface, const Array<Rgba8>& surfaceColors,
                              const ColorSourceView& source)
{
    const KernelTimer timer(device, "colour inner voxels");
    const size_t words = solid.wordCount();
    Array<Seed> seeds = device.allocate<Seed>(words);
    Array<Seed> spread = device.allocate<Seed>(words);
    forEach(device, "plant seeds", words, PlantSeeds{solid.view(), surface, seeds.writable().data()});
    const IVec3 blocks = 4 * solid.view().bricks.counts;
    for (int length = mostVoxelsAlongSide / blockSide / 2; length > 0; length /= 2) {
        for (int axis = 0; axis < 3; ++axis) {
            if (length < blocks[axis]) {
                forEach(device, "spread seeds", words,
                        SpreadSeeds{solid.view(), length * cornerAt(1 << axis), device.read(seeds).data(),
                                    spread.writable().data()});
                std::swap(seeds, spread);
            }
        }
    }
    Array<Rgba8> colors = device.allocate<Rgba8>(count);
    forEach(device, "colour octants", 8 * words,
            ColorOctants{mesh, solid.view(), surface, device.read(seeds).data(), device.read(surfaceColors).data(),
                         source, colors.writable().data()});
    return colors;
}

} // namespace warpbench::voxel
