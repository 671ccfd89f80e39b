#pragma once

#include "core/message.h"
#include "project/timing_log.h"
#include "render/off_screen.h"

namespace warpbench {

// Writes results and pictures of them, for the window and the command line alike.
class Exporter {
public:
    // It refuses to write over `inputs`, with `advice` in the message.
    Exporter(OffScreenViews& views, const PictureSettings& settings, std::vector<std::filesystem::path> inputs,
             std::string advice = phrase("choose another name"));
    virtual ~Exporter() = default;

    const PictureSettings& settings() const { return m_settings; }
    void setSettings(const PictureSettings& settings) { m_settings = settings; }

    // Of an item that hasPicture(). The project must come from forExport().
    Image pictureOf(const Project& project, const Frame& frame, const std::string& name, const Progress& progress = {});
    Image pictureOf(const Plot& plot, const Progress& progress = {});

    // An item of the project. Where the file is an image and the item is not, its view is drawn.
    void write(const Project& project, const Frame& frame, const std::string& name, const std::filesystem::path& file,
               const Progress& progress = {});
    // As a table, or as a chart where the file is an image, or as a trace where it is JSON.
    void write(const TimingLog& timings, const Project& project, const std::filesystem::path& file,
               const Progress& progress = {});
    virtual void save(const Data& data, const std::filesystem::path& file, const Progress& progress);
    void saveText(std::string_view text, const std::filesystem::path& file);

    // For files that are written by other means: before, and after.
    void guard(const std::filesystem::path& file) const;
    void record(const std::filesystem::path& file) { m_written.push_back(file); }

    const std::vector<std::string>& written() const { return m_written; }
    std::vector<std::string> warnings;

private:
    OffScreenViews& m_views;
    PictureSettings m_settings;
    std::vector<std::filesystem::path> m_inputs;
    std::string m_advice;
    std::vector<std::string> m_written;
};

// In lower case, with no dot.
std::string extensionOf(const std::filesystem::path& file);
bool isImageFile(const std::filesystem::path& file);
bool hasPicture(DataKind kind);
// The files that a result is usually written as.
std::vector<std::string> extensionsFor(DataKind kind);
void makeFolder(const std::filesystem::path& folder);

// With no disabled step, and with the settings' size and background in its ray-tracing steps.
Project forExport(const Project& project, const PictureSettings& settings);
// Throws an error where a ray-traced picture would not fit, before the system ends the program for it.
void checkRoomToTrace(const Project& project, const Device& device);
// The view that shows the item: the project's own, or one of the item alone, with no camera.
ViewState viewOf(const Project& project, const std::string& name);

} // namespace warpbench
