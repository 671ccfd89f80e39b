#pragma once

#include "deform/deformer.h"

#include <QWidget>

namespace warpbench {

class Document;
class LiveResults;
class SceneView;

// Lies over a 3D view, and shows the selected deformer's axis with handles that drag its pivot and limits.
// It can also ring one point.
class DeformHandles : public QWidget {
    Q_OBJECT

public:
    enum class Handle { Pivot, LowLimit, HighLimit };

    DeformHandles(Document& document, const LiveResults& results, SceneView& view);

    void setWanted(bool wanted);
    void setMark(const std::optional<DVec3>& point);
    // In the view's pixels; none where the handle is not shown.
    std::optional<QPointF> placeOf(Handle handle) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    // The deformer, on its input.
    struct Rig {
        std::string step;
        Box bounds;
        int axis = 1;
        DVec3 pivot;
        DVec2 limits;

        // The point of the axis at this share of the way through the bounds.
        DVec3 along(double share) const;
        bool operator==(const Rig&) const = default;
    };

    std::optional<Rig> currentRig() const;
    void refresh();
    std::optional<QPointF> projected(const DVec3& point) const;
    std::optional<Handle> handleAt(const QPointF& place) const;
    void drag(const Rig& rig, Handle handle, const QPointF& place, bool alongAxis);
    void paintRig(QPainter& painter, const Rig& rig) const;

    Document& m_document;
    const LiveResults& m_results;
    SceneView& m_view;
    bool m_wanted = true;
    std::optional<Rig> m_rig;
    std::optional<DVec3> m_mark;
    std::optional<Handle> m_hovered;
    bool m_dragging = false;
    QPointF m_grip; // from the mouse to the handle's centre
};

} // namespace warpbench
