#pragma once

#include "core/camera.h"

#include <QSplitter>

#include <map>

class QLabel;

namespace warpbench {

class DeformHandles;
class Document;
class LiveResults;
class SceneView;

// Holds the 3D view with its handles and, on demand, a second view of the shown step's input that shares its camera.
class BeforeAfter : public QSplitter {
    Q_OBJECT

public:
    BeforeAfter(Document& document, const LiveResults& results, SceneView& view, QWidget* parent = nullptr);

    // Its actions() switch the handles and the second view.
    DeformHandles& handles() const { return *m_handles; }

private:
    void setSplit(bool split);
    void makeSecondView();
    void follow(const SceneView& leader);
    void showInput();

    const LiveResults& m_results;
    SceneView& m_after;
    SceneView* m_before = nullptr; // made when it is first wanted, because a view is slow to start
    DeformHandles* m_handles;
    std::map<const SceneView*, Camera> m_shared; // each view's camera when they last agreed
    QLabel* m_beforeTitle = nullptr;
    QLabel* m_afterTitle = nullptr;
};

} // namespace warpbench
