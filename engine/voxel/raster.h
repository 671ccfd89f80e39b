#pragma once

#include "voxel/occupancy.h"
#include "voxel/overlap.h"
#include "voxel/schedule.h"

// Visits the voxels of every triangle with balanced work: one thread takes a small triangle whole, and several
// share each piece of a large one. A visitor has a WB_HD `begin(triangle index, corners)`, which returns the
// function to call with each window's low cell and bits (see Overlap::bitsIn).
namespace warpbench::voxel {

WB_HD inline bool isSmall(const CellRange& cells)
{
    const IVec3 span = cells.high - cells.low;
    return (span.x | span.y | span.z) < brickSide;
}

// Windows follow the grid's blocks, so that each fills one word, until one window can take all that is left.
WB_HD inline int windowEnd(int first, int last)
{
    return last - first < blockSide ? last : first | (blockSide - 1);
}

template <class Visit>
WB_HD void forEachWindow(const GridTriangle& triangle, const CellRange& cells, const Visit& visit)
{
    // A triangle within one row of voxels overlaps all of its bounds.
    const IVec3 span = glm::min(triangle.cells.high - triangle.cells.low, 1);
    const bool fillsBounds = triangle.place == GridTriangle::Place::Within && span.x + span.y + span.z <= 1;
    Overlap overlap{};
    if (!fillsBounds) {
        overlap = Overlap(triangle.corners, triangle.cells.low);
    }
    for (CellRange layers = cells; layers.low.z <= cells.high.z; layers.low.z = layers.high.z + 1) {
        layers.high.z = windowEnd(layers.low.z, cells.high.z);
        CellRange rows = layers;
        if (!fillsBounds && rows.high.y - rows.low.y >= blockSide) {
            overlap.narrowY(rows);
        }
        for (const int lastY = rows.high.y; rows.low.y <= lastY; rows.low.y = rows.high.y + 1) {
            rows.high.y = windowEnd(rows.low.y, lastY);
            CellRange window = rows;
            if (!fillsBounds && window.high.x - window.low.x >= blockSide) {
                overlap.narrowX(window);
            }
            for (const int lastX = window.high.x; window.low.x <= lastX; window.low.x = window.high.x + 1) {
                window.high.x = windowEnd(window.low.x, lastX);
                visit(window.low, fillsBounds ? bitsBelow(window.high - window.low + 1) : overlap.bitsIn(window));
            }
        }
    }
}

template <class Visitor>
struct VisitSmallTriangles {
    GridMesh mesh;
    Visitor visitor;

    WB_HD void operator()(size_t index) const
    {
        const GridTriangle triangle = mesh.triangle(index);
        if (triangle.place != GridTriangle::Place::Beyond && isSmall(triangle.cells)) {
            forEachWindow(triangle, triangle.cells, visitor.begin(static_cast<uint32_t>(index), triangle.corners));
        }
    }
};

template <class Visitor>
struct VisitPieces {
    GridMesh mesh;
    Lattice bricks;
    const Piece* pieces;
    int splitShift; // a piece is shared out in 2^splitShift parts along each of y and z
    Visitor visitor;

    static int splitShiftOn(const Device& device) { return device.isCuda() ? 2 : 0; }

    WB_HD void operator()(size_t index) const
    {
        const Piece piece = pieces[index >> (2 * splitShift)];
        const int side = brickSide >> splitShift;
        const IVec3 part = IVec3(0, index, index >> splitShift) & ((1 << splitShift) - 1);
        const IVec3 corner = brickSide * bricks.boxAt(piece.place) + side * part;
        const GridTriangle triangle = mesh.triangle(piece.triangle);
        const CellRange cells{glm::max(corner, triangle.cells.low),
                              glm::min(corner + IVec3(brickSide, side, side) - 1, triangle.cells.high)};
        if (cells.low.y <= cells.high.y && cells.low.z <= cells.high.z) {
            forEachWindow(triangle, cells, visitor.begin(piece.triangle, triangle.corners));
        }
    }
};

template <class Visitor>
void visitOverlaps(Device& device, const char* name, const GridMesh& mesh, const Occupancy& occupancy,
                   const Visitor& visitor)
{
    const KernelTimer timer(device, name);
    forEach(device, name, mesh.primitives().count, VisitSmallTriangles<Visitor>{mesh, visitor}, 256);
    const int splitShift = VisitPieces<Visitor>::splitShiftOn(device);
    forEach(device, name, occupancy.pieceCount << (2 * splitShift),
            VisitPieces<Visitor>{mesh, occupancy.set.view().bricks, device.read(occupancy.pieces).data(), splitShift,
                                 visitor},
            64);
}

} // namespace warpbench::voxel
