#pragma once

#include "voxel/occupancy.h"
#include "voxel/octants.h"
#include "voxel/schedule.h"

// Visits the voxels of every triangle with balanced work: one thread takes a small triangle whole, and several
// share each piece of a large one. A visitor has a WB_HD `begin(triangle index, corners)`, which returns the
// function to call with each window's low cell and bits (see Overlap::bitsIn).
namespace warpbench::voxel {

// Steps through the windows in which a triangle may overlap some cells. It is one loop, not three nested ones,
// so that the threads of a warp reach their windows together.
class Windows {
public:
    WB_HD Windows(const Overlap& overlap, const CellRange& cells)
        : m_overlap(overlap),
          m_cells(cells),
          m_window{cells.low, {cells.high.x, cells.high.y, cells.low.z - 1}},
          m_last(cells.high)
    {
    }

    WB_HD const CellRange& current() const { return m_window; }

    WB_HD bool advance()
    {
        while (m_window.high.x >= m_last.x && advanceRows()) {
            CellRange run{{m_cells.low.x, m_window.low.y, m_window.low.z},
                          {m_cells.high.x, m_window.high.y, m_window.high.z}};
            if (run.high.x - run.low.x >= blockSide) {
                m_overlap.narrowX(run);
            }
            restart(0, run);
        }
        return step(0);
    }

private:
    WB_HD bool advanceRows()
    {
        while (m_window.high.y >= m_last.y && step(2)) {
            CellRange layers{{0, m_cells.low.y, m_window.low.z}, {0, m_cells.high.y, m_window.high.z}};
            if (layers.high.y - layers.low.y >= blockSide) {
                m_overlap.narrowY(layers);
            }
            restart(1, layers);
        }
        return step(1);
    }

    WB_HD void restart(int axis, const CellRange& cells)
    {
        m_window.high[axis] = cells.low[axis] - 1;
        m_last[axis] = cells.high[axis];
    }

    // Windows follow the grid's blocks, so that each fills one word, until one window can take all that is left.
    WB_HD bool step(int axis)
    {
        const int first = m_window.high[axis] + 1;
        if (first > m_last[axis]) {
            return false;
        }
        m_window.low[axis] = first;
        m_window.high[axis] = m_last[axis] - first < blockSide ? m_last[axis] : first | (blockSide - 1);
        return true;
    }

    const Overlap& m_overlap;
    CellRange m_cells;
    CellRange m_window;
    IVec3 m_last;
};

template <class Visit>
WB_HD void forEachWindow(const GridTriangle& triangle, const CellRange& cells, const Visit& visit)
{
    const Overlap overlap(triangle.corners, triangle.cells.low);
    for (Windows windows(overlap, cells); windows.advance();) {
        visit(windows.current().low, overlap.bitsIn(windows.current()));
    }
}

template <class Visitor>
struct VisitSmallTriangles {
    GridMesh mesh;
    Visitor visitor;

    WB_HD void operator()(size_t index) const
    {
        const GridTriangle triangle = mesh.triangle(index);
        if (triangle.size == GridTriangle::Size::None || triangle.size == GridTriangle::Size::Large) {
            return;
        }
        const auto visit = visitor.begin(static_cast<uint32_t>(index), triangle.corners);
        if (triangle.size == GridTriangle::Size::Tiny) {
            visit(triangle.cells.low, overlappedOctants(triangle.corners, triangle.cells));
        } else {
            forEachWindow(triangle, triangle.cells, visit);
        }
    }
};

template <class Visitor>
struct PieceWalk {
    GridMesh mesh;
    Lattice bricks;
    const Piece* pieces;
    size_t busyThreads; // as many as it takes to keep the device busy
    Visitor visitor;

    // A piece is shared out in 2^splitShift parts along each of y and z, where there are too few to go round.
    WB_HD int splitShiftFor(size_t pieceCount) const
    {
        return pieceCount >= busyThreads ? 0 : (4 * pieceCount >= busyThreads ? 1 : 2);
    }
    WB_HD size_t partsOf(size_t pieceCount) const { return pieceCount << (2 * splitShiftFor(pieceCount)); }

    WB_HD void visit(size_t pieceCount, size_t index) const
    {
        const int splitShift = splitShiftFor(pieceCount);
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
struct VisitPieces {
    PieceWalk<Visitor> walk;
    size_t pieceCount;

    WB_HD void operator()(size_t index) const { walk.visit(pieceCount, index); }
};

template <class Visitor>
void visitOverlaps(Device& device, const char* name, const GridMesh& mesh, const Occupancy& occupancy,
                   const Visitor& visitor)
{
    const KernelTimer timer(device, name);
    forEach(device, name, mesh.primitives().count, VisitSmallTriangles<Visitor>{mesh, visitor}, 256);
    const PieceWalk<Visitor> walk{mesh, occupancy.set.view().bricks, device.read(occupancy.pieces).data(),
                                  busyThreads(device), visitor};
    forEach(device, name, walk.partsOf(occupancy.pieceCount), VisitPieces<Visitor>{walk, occupancy.pieceCount}, 64);
}

} // namespace warpbench::voxel
