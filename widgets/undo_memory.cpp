#include "widgets/undo_memory.h"

#include <QCoreApplication>

#include <map>

namespace warpbench {
namespace {

// Rebuilds the kinds of data that files hold round blocks that have no mirror. Whoever still reads the old blocks,
// such as an export, keeps their mirrors until it is done.
class Unmirroring {
public:
    DataPointer of(const DataPointer& data)
    {
        Data copy = *data;
        std::visit([this](auto& kind) { visit(kind); }, copy);
        return m_changed ? share(std::move(copy)) : data;
    }

    uint64_t size() const { return m_size; }

private:
    template <class... Parts>
    void visitAll(Parts&... parts)
    {
        (visit(parts), ...);
    }

    // Columns that shared a block still do.
    void visit(Bytes& block)
    {
        if (block.empty() || !block.isOnHost()) {
            return;
        }
        const auto [known, isNew] = m_blocks.try_emplace({block.host(), block.size()}, block.withoutMirror());
        m_size += isNew ? block.size() : 0;
        m_changed = m_changed || block != known->second;
        block = known->second;
    }

    template <class Element>
    void visit(Array<Element>& array)
    {
        Bytes block = array.bytes();
        visit(block);
        array = Array<Element>(block);
    }

    template <class Part>
    void visit(std::vector<Part>& parts)
    {
        for (Part& part : parts) {
            visit(part);
        }
    }

    void visit(Column& column) { visitAll(column.values, column.missing); }
    void visit(Table& table) { visit(table.columns); }
    void visit(Brick& brick) { visit(brick.values); }
    void visit(Volume& volume) { visit(volume.bricks); }
    void visit(Voxels& voxels) { visitAll(voxels.cells, voxels.colors); }
    void visit(Image& image) { visitAll(image.pixels, image.linear, image.albedo, image.normalAndDepth); }
    void visit(Material& look) { visitAll(look.texture, look.normalMap, look.roughnessMap, look.opacityMap); }
    void visit(Mesh& mesh)
    {
        visitAll(mesh.positions, mesh.precisePositions, mesh.boundsCell, mesh.triangles, mesh.normals, mesh.colors,
                 mesh.attributes, mesh.cornerNormals, mesh.cornerUvs, mesh.faceColors, mesh.faceMaterials,
                 mesh.faceAttributes, mesh.materials);
    }
    template <class OnlyMadeBySteps>
    void visit(OnlyMadeBySteps& /*result*/)
    {
    }

    std::map<std::pair<const std::byte*, size_t>, Bytes> m_blocks;
    uint64_t m_size = 0;
    bool m_changed = false;
};

} // namespace

void lightenHistory(const std::vector<Project*>& adjacent, const std::vector<Project*>& distant, const Project& current,
                    uint64_t budget)
{
    std::map<DataPointer, DataPointer> kept;
    for (const Dataset& dataset : current.datasets) {
        kept[dataset.data] = dataset.data;
    }
    uint64_t size = 0;
    const auto lighten = [&](Dataset& dataset, uint64_t room) {
        if (!kept.contains(dataset.data)) {
            Unmirroring unmirroring;
            const DataPointer light = unmirroring.of(dataset.data);
            size += unmirroring.size();
            kept[dataset.data] = size <= room ? light : nullptr;
        }
        dataset.data = kept.at(dataset.data);
        if (!dataset.data) {
            dataset.fault =
                QCoreApplication::translate("Document", "Undo had no room to keep %1. Reload Data reads it again.")
                    .arg(dataset.file.filename().c_str())
                    .toStdString();
        }
    };
    for (const auto& [projects, room] :
         {std::pair{&adjacent, std::numeric_limits<uint64_t>::max()}, {&distant, budget}}) {
        for (Project* project : *projects) {
            for (Dataset& dataset : project->datasets) {
                if (dataset.data) {
                    lighten(dataset, room);
                }
            }
        }
    }
}

} // namespace warpbench
