#include "publish/shot.h"

#include "core/message.h"
#include "core/text.h"
#include "project/evaluator.h"
#include "publish/movie_file.h"
#include "raytrace/stage.h"

#include <glm/gtc/quaternion.hpp>

#include <format>
#include <numbers>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

Error usage(const std::string& message)
{
    return Error(message, Error::Kind::Usage);
}

// About the axis that is nearest to upright, so that the subject spins and does not tumble.
Camera turned(Camera camera, double turns)
{
    const DVec3 lean = glm::abs(camera.up);
    const int upright = lean.y >= std::max(lean.x, lean.z) ? 1 : (lean.z >= lean.x ? 2 : 0);
    DVec3 axis(0);
    axis[upright] = std::copysign(1.0, camera.up[upright]);
    const glm::dquat rotation = glm::angleAxis(-2 * std::numbers::pi * turns, axis);
    camera.position = turns == 0 ? camera.position : camera.focus + rotation * (camera.position - camera.focus);
    camera.up = rotation * camera.up;
    return camera;
}

// One evaluator serves all frames, so that a frame reruns only what changed, and trees are refitted.
class Shooting {
public:
    Shooting(const Project& project, const Shot& shot, Device& device, Exporter& exporter, TimingLog& timings)
        : m_project(forExport(project, exporter.settings())),
          m_frames(framesOf(m_project, shot)),
          m_turntable(shot.turntable),
          m_savedCamera(project.view.camera),
          m_device(device),
          m_evaluator(device),
          m_exporter(exporter),
          m_timings(timings)
    {
        chooseView(shot.view);
        chooseItem(shot.item.empty() ? m_project.view.shown : shot.item);
    }

    size_t frames() const { return m_frames.size(); }

    // Colour in H.264 is kept for pairs of pixels.
    void evenOutSides()
    {
        PictureSettings settings = m_exporter.settings();
        settings.size = (size() + 1) / 2 * 2;
        m_exporter.setSettings(settings);
        m_project = forExport(m_project, settings);
    }

    glm::ivec2 size() const
    {
        const std::optional<RaytraceSettings> traced = tracing();
        return traced ? glm::ivec2(traced->width, traced->height) : m_exporter.settings().drawnSize();
    }

    // With no camera set for the item, one is found that holds it in every frame.
    void settleCamera(const Progress& progress)
    {
        const auto movesCamera = [this](const Assignment& each) { return each.target == item() + ".view-from"; };
        if (m_project.view.camera || (m_turntable == 0 && std::ranges::any_of(m_frames.front(), movesCamera))) {
            return;
        }
        const Box bounds = sweptBounds(progress);
        Camera direction = m_direction.value_or(framingCamera({}, 1, m_project.view.style.upAxis));
        if (const std::optional<RaytraceSettings> traced = tracing()) {
            const glm::dmat3 axes = raytrace::stageFor(bounds, *traced, {}).cameraAxes;
            direction = {.position = axes[2], .up = axes[1]};
        }
        const double aspect = 1.0 * size().x / size().y;
        Camera farthest = reframed(direction, bounds, aspect);
        for (int index = 1; index < m_turntable; ++index) {
            const double turns = 1.0 * index / m_turntable;
            const Camera camera = turned(reframed(turned(direction, turns), bounds, aspect), -turns);
            if (glm::distance(camera.position, camera.focus) > glm::distance(farthest.position, farthest.focus)) {
                farthest = camera;
            }
        }
        m_project.view.camera = farthest;
    }

    Image picture(size_t index, const Progress& progress)
    {
        const double computing = tracing() ? 1 : 0.3;
        Project project = projectAt(index);
        if (m_turntable > 0 && project.view.camera) {
            project.view.camera = turned(*project.view.camera, static_cast<double>(index) / m_turntable);
        }
        const Frame frame = evaluate(project, progress.part(0, computing));
        const DataKind kind = kindOf(*frame.result(item()));
        if (!hasPicture(kind) || (m_turntable > 0 && !tracing() && (kind == DataKind::Image || !isSpatial(kind)))) {
            const std::string noun = translated(nounFor(kind));
            throw usage(hasPicture(kind) ? phrase("'{}' is {}, which has no camera to turn", item(), noun)
                                         : phrase("'{}' is {}, which has no picture", item(), noun));
        }
        return m_exporter.pictureOf(project, frame, item(), progress.part(computing, 1));
    }

private:
    const std::string& item() const { return m_project.view.shown; }

    std::optional<RaytraceSettings> tracing() const
    {
        const Step* step = m_project.step(item());
        return step != nullptr && step->type->usesViewpoint
                   ? std::optional(raytraceParameters().settingsFrom(step->values))
                   : std::nullopt;
    }

    void chooseView(int number)
    {
        const std::vector<SideView> others = m_project.view.others;
        if (number < 1 || number > std::ssize(others) + 1) {
            throw usage(phrase("there is no view {}; the project has {}", number, others.size() + 1));
        }
        if (number > 1) {
            const SideView& side = others[number - 2];
            m_project.view = {.shown = side.shown, .camera = side.camera, .style = side.style};
        }
    }

    // Leaves the project showing it.
    void chooseItem(std::string name)
    {
        if (name.empty()) {
            const Frame frame = evaluate(withoutPictures(m_project), {});
            for (const std::string& each : m_project.names()) {
                const std::optional<DataKind> kind = kindOf(m_project, frame, each);
                name = kind && hasPicture(*kind) ? each : name;
            }
        }
        if (!m_project.contains(name)) {
            throw usage(name.empty() ? phrase("nothing in the project has a picture")
                                     : noSuchName(phrase("dataset or enabled step"), name, m_project.names()));
        }
        m_direction = m_project.view.camera;
        m_project.view = viewOf(m_project, name);
        if (tracing()) {
            m_project.view.camera = m_direction;
            m_project.view.pinned.clear();
        }
    }

    static Project withoutPictures(const Project& project)
    {
        Project plain = project;
        for (const Step& step : project.steps) {
            if (step.type->usesViewpoint && plain.contains(step.name)) {
                plain.remove(step.name);
            }
        }
        return plain;
    }

    // Only what the view needs: another step may be slow, or fail.
    Project projectAt(size_t index) const
    {
        Project project = m_project;
        for (const Assignment& assignment : m_frames[index]) {
            project.assign(assignment.text());
        }
        std::set<std::string> needed = project.view.pinned;
        needed.insert(item());
        for (const std::string& name : m_project.names()) {
            const auto isNeeded = [&needed](const std::string& reader) { return needed.contains(reader); };
            if (project.contains(name) && std::ranges::none_of(m_project.downstreamOf(name), isNeeded)) {
                project.remove(name);
            }
        }
        return project;
    }

    Box sweptBounds(const Progress& progress)
    {
        Box bounds;
        const size_t count = m_frames.front().empty() ? 1 : frames();
        for (size_t index = 0; index < count; ++index) {
            progress.report(static_cast<double>(index) / static_cast<double>(count));
            const Project project = projectAt(index);
            const Frame frame = evaluate(tracing() ? withoutPictures(project) : project, {.stop = progress.stop});
            const Box box =
                tracing() ? subjectBounds(project, frame, item()) : SceneContents::of(project, frame).bounds;
            if (box.empty() && !isSpatial(kindOf(project, frame, item()).value_or(DataKind::Mesh))) {
                break;
            }
            if (!box.empty()) {
                bounds.grow(box);
            }
        }
        return bounds;
    }

    Frame evaluate(Project project, const Progress& progress)
    {
        // A picture that the item is computed from keeps the project's camera.
        if (!tracing()) {
            project.view.camera = m_savedCamera;
        }
        checkRoomToTrace(project, m_device);
        Frame frame = m_evaluator.evaluateFully(project, progress);
        m_timings.add(nameOf(m_device.backend()), frame.times);
        return frame;
    }

    Project m_project;
    std::vector<std::vector<Assignment>> m_frames;
    int m_turntable;
    std::optional<Camera> m_savedCamera;
    std::optional<Camera> m_direction; // that of the chosen view
    Device& m_device;
    Evaluator m_evaluator;
    Exporter& m_exporter;
    TimingLog& m_timings;
};

Progress partFor(size_t index, size_t count, const Progress& progress)
{
    const double share = 1 / static_cast<double>(count);
    return progress.part(static_cast<double>(index) * share, static_cast<double>(index + 1) * share);
}

void writeMovie(Shooting& shooting, const Shot& shot, const fs::path& file, Exporter& exporter,
                const Progress& progress)
{
    try {
        MovieFile movie(file, shot.framesPerSecond);
        for (size_t index = 0; index < shooting.frames(); ++index) {
            movie.add(withBackground(shooting.picture(index, partFor(index, shooting.frames(), progress)),
                                     Background::Black));
        }
        progress.report(1);
        movie.commit();
    } catch (const Error& error) {
        throw error.within(file);
    }
    exporter.record(file);
    constexpr int widelyPlayed = 4096;
    if (std::max(shooting.size().x, shooting.size().y) > widelyPlayed) {
        exporter.warnings.push_back(
            phrase("{}: many players refuse a side of more than {} pixels", file.string(), widelyPlayed));
    }
}

void writeNumbered(Shooting& shooting, const fs::path& file, Exporter& exporter, const Progress& progress)
{
    const size_t count = shooting.frames();
    for (size_t index = 0; index < count; ++index) {
        exporter.guard(numbered(file, index, count));
    }
    for (size_t index = 0; index < count; ++index) {
        const Progress part = partFor(index, count, progress);
        exporter.save(shooting.picture(index, part.part(0, 0.9)), numbered(file, index, count), part.part(0.9, 1));
    }
    if (std::error_code absent; fs::exists(numbered(file, count, count), absent)) {
        exporter.warnings.push_back(phrase("{}: this frame and any after it are left from a longer export",
                                           numbered(file, count, count).string()));
    }
}

} // namespace

std::vector<std::vector<Assignment>> framesOf(const Project& project, const Shot& shot)
{
    std::vector<std::vector<Assignment>> frames(shot.turntable);
    for (const std::string& text : shot.varied) {
        const std::vector<Assignment> values = parseSweep(project, text);
        if (frames.empty()) {
            frames.resize(values.size());
        }
        if (values.size() != frames.size()) {
            throw usage(phrase("{} has {} values for {} frames; all that varies must have the same count",
                               values.front().target, values.size(), frames.size()));
        }
        if (std::ranges::count(frames.front(), values.front().target, &Assignment::target) > 0) {
            throw usage(phrase("{} is varied twice", values.front().target));
        }
        for (size_t index = 0; index < values.size(); ++index) {
            frames[index].push_back(values[index]);
        }
    }
    frames.resize(std::max<size_t>(frames.size(), 1));
    return frames;
}

fs::path numbered(const fs::path& file, size_t index, size_t count)
{
    const size_t digits = std::max<size_t>(std::to_string(count).size(), 4);
    std::string name = file.filename();
    constexpr std::string_view deep = ".16bit.png";
    const size_t dot = name.size() - (name.ends_with(deep) ? deep.size() : file.extension().string().size());
    return file.parent_path() / name.insert(dot, std::format("-{:0{}}", index + 1, digits));
}

void writeShot(const Project& project, const Shot& shot, const fs::path& file, Device& device, Exporter& exporter,
               TimingLog& timings, const Progress& progress)
{
    const bool isMovie = extensionOf(file) == "mp4";
    if (!isMovie && !isImageFile(file)) {
        throw usage(phrase("{}: the name must end in .mp4, or as an image does, such as .png", file.string()));
    }
    if (isMovie && shot.isStill()) {
        throw usage(phrase("{}: a movie needs a parameter that varies, or a turntable", file.string()));
    }
    if (isMovie && exporter.settings().background == Background::Transparent) {
        throw usage(phrase("{}: MP4 has no transparency; choose another background, or numbered PNGs", file.string()));
    }
    Shooting shooting(project, shot, device, exporter, timings);
    exporter.guard(file);
    makeFolder(file.parent_path());
    if (shot.isStill()) {
        shooting.settleCamera(progress.part(0, 0.05));
        exporter.save(shooting.picture(0, progress.part(0.05, 0.8)), file, progress.part(0.8, 1));
        return;
    }
    if (isMovie) {
        shooting.evenOutSides();
    }
    shooting.settleCamera(progress.part(0, 0.02));
    if (isMovie) {
        writeMovie(shooting, shot, file, exporter, progress.part(0.02, 1));
    } else {
        writeNumbered(shooting, file, exporter, progress.part(0.02, 1));
    }
}

} // namespace warpbench
