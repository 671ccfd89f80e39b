#pragma once

#include "project/frame.h"
#include "project/project.h"
#include "render/volume_slices.h"

namespace warpbench {

// Whether a 3D view can show it.
bool isSpatial(DataKind kind);

// What a 3D view holds.
struct SceneContents {
    std::vector<DataPointer> layers;
    Box bounds; // what a camera frames and a cut runs through
    SceneStyle style;
    VolumeSlices slices; // the view makes those that are missing, on its own thread

    // The project's shown item with its pinned ones; a picture is shown alone.
    static SceneContents of(const Project& project, const Frame& frame);
    // Copies the arrays that a view without interop reads, so that the interface's thread need not.
    void fetchToHost() const;
    // The same the other way, for a view with interop.
    void sendTo(Device& gpu) const;
    // The arrays that grow with the data.
    std::vector<Bytes> blocks() const;
};

} // namespace warpbench
