#pragma once

#include "project/sweep.h"
#include "publish/exporter.h"

namespace warpbench {

// A picture of one item, or many while parameters vary or the camera goes round.
struct Shot {
    static constexpr int mostFrames = 100'000;
    static constexpr int mostFramesPerSecond = 240;

    int view = 1;                    // the main one; the project's other views follow from 2
    std::string item;                // empty: the shown one, or else the last that has a picture
    std::vector<std::string> varied; // each as parseSweep() takes it; they advance together
    int turntable = 0;               // frames of a whole turn
    int framesPerSecond = 30;

    bool isStill() const { return varied.empty() && turntable == 0; }
};

// What changes for each frame. Throws a usage error.
std::vector<std::vector<Assignment>> framesOf(const Project& project, const Shot& shot);

// "glass.png" becomes "glass-0001.png" for index 0.
std::filesystem::path numbered(const std::filesystem::path& file, size_t index, size_t count);

// Writes an MP4, one image, or numbered images. The kernels' times are added to `timings`.
void writeShot(const Project& project, const Shot& shot, const std::filesystem::path& file, Device& device,
               Exporter& exporter, TimingLog& timings, const Progress& progress);

} // namespace warpbench
