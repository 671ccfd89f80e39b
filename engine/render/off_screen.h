#pragma once

#include "project/sweep_run.h"
#include "render/scene.h"

namespace warpbench {

// Draws views through EGL, with no display. The context is opened for the first picture; where there is none
// to be had, that throws an error which says what to install.
class OffScreenViews {
public:
    OffScreenViews(const glm::ivec2& size, bool interopWanted);
    ~OffScreenViews();
    OffScreenViews(const OffScreenViews&) = delete;
    OffScreenViews& operator=(const OffScreenViews&) = delete;

    // With no camera, the contents are framed.
    Image pictureOf(const SceneContents& contents, const std::optional<Camera>& camera);
    // Of its first few series.
    Image pictureOf(const Histogram& histogram);
    Image pictureOf(const TimingLog& timings);
    Image pictureOf(const std::vector<SweepPoint>& sweep, const std::string& quantity);

private:
    // With no renderer in it.
    vtkRenderWindow& emptyWindow();

    glm::ivec2 m_size;
    bool m_interopWanted;
    vtkSmartPointer<vtkRenderWindow> m_window;
};

} // namespace warpbench
