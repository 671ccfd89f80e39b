#pragma once

#include "core/data.h"

#include <map>

namespace warpbench {

// What a 3D view draws for each volume among its layers: three slices through the centre, as a textured mesh.
class VolumeSlices {
public:
    // One plane of a brick's samples. Where the brick lies has no part in it, so it outlasts a drag of its transform.
    struct Plane {
        Bytes values;
        IVec3 dimensions;
        DVec2 range;
        int axis;
        int layer;

        int across() const { return (axis + 1) % 3; }
        int down() const { return (axis + 2) % 3; }
        bool operator==(const Plane&) const = default;
    };

    VolumeSlices() = default;
    // Takes from `earlier` the pictures that still hold.
    VolumeSlices(const std::vector<DataPointer>& layers, const VolumeSlices& earlier);

    bool cover(const std::vector<DataPointer>& layers) const;
    // Null for a layer that is no volume.
    const Data* of(const DataPointer& layer) const;

private:
    Mesh throughCenter(const Volume& volume, const VolumeSlices& earlier);

    std::map<DataPointer, DataPointer> m_meshes;
    std::vector<std::pair<Plane, Image>> m_pictures;
};

} // namespace warpbench
