#include "widgets/deform_handles.h"

#include "widgets/document.h"
#include "widgets/live_results.h"
#include "widgets/scene_view.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace warpbench {
namespace {

using Handle = DeformHandles::Handle;

// The pivot comes last, so that it is drawn on top.
constexpr std::array handles = {Handle::LowLimit, Handle::HighLimit, Handle::Pivot};
constexpr double handleRadius = 6;

// To about a thousandth of `size`, which keeps the numbers in the form short.
double snapped(double number, double size)
{
    const double steps = std::pow(10.0, 3 - std::ceil(std::log10(size)));
    return std::isfinite(steps) ? std::round(number * steps) / steps : number;
}

} // namespace

DVec3 DeformHandles::Rig::along(double share) const
{
    DVec3 point = pivot;
    point[axis] = std::lerp(bounds.low[axis], bounds.high[axis], share);
    return point;
}

DeformHandles::DeformHandles(Document& document, const LiveResults& results, SceneView& view)
    : QWidget(&view), m_document(document), m_results(results), m_view(view)
{
    setObjectName("deformHandles");
    setAccessibleName(tr("Handles of the pivot and limits"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    view.installEventFilter(this);
    connect(&document, &Document::changed, this, &DeformHandles::refresh);
    connect(&document, &Document::selectionChanged, this, &DeformHandles::refresh);
    connect(&results, &LiveResults::arrived, this, &DeformHandles::refresh);
    connect(&view, &SceneView::viewpointChanged, this, qOverload<>(&QWidget::update));
}

void DeformHandles::setWanted(bool wanted)
{
    m_wanted = wanted;
    refresh();
}

void DeformHandles::setMark(const std::optional<DVec3>& point)
{
    m_mark = point;
    refresh();
    update();
}

std::optional<DeformHandles::Rig> DeformHandles::currentRig() const
{
    const Step* step = m_document.project().step(m_document.selection());
    if (!m_wanted || m_mark || step == nullptr || !step->inputs.contains("input")) {
        return std::nullopt;
    }
    const DataPointer input = m_results.frame().result(step->inputs.at("input"));
    try {
        const std::optional<DeformSettings> settings = deformSettingsOf(*step->type, step->values);
        if (const Box bounds = input && settings ? boundsOf(*input) : Box{}; settings && !bounds.empty()) {
            return Rig{step->name, bounds, static_cast<int>(settings->axis), pointOf(settings->pivot, bounds),
                       settings->limits};
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the step itself reports a wrong value
    }
    return std::nullopt;
}

void DeformHandles::refresh()
{
    if (const std::optional<Rig> rig = currentRig(); rig != m_rig) {
        m_rig = rig;
        update();
    }
    setGeometry(m_view.rect());
    setVisible(m_rig || m_mark);
}

std::optional<QPointF> DeformHandles::projected(const DVec3& point) const
{
    constexpr double farOffScreen = 100;
    const std::optional<DVec2> place = m_view.scene().placeOf(point);
    return place && glm::length(*place) < farOffScreen
               ? std::optional(QPointF(place->x * m_view.width(), place->y * m_view.height()))
               : std::nullopt;
}

std::optional<QPointF> DeformHandles::placeOf(Handle handle) const
{
    if (!m_rig) {
        return std::nullopt;
    }
    return projected(handle == Handle::Pivot ? m_rig->pivot
                                             : m_rig->along(m_rig->limits[handle == Handle::LowLimit ? 0 : 1]));
}

// A limit's handle is the larger, so that its rim can be caught where the pivot lies on it.
std::optional<Handle> DeformHandles::handleAt(const QPointF& place) const
{
    std::optional<Handle> found;
    for (const Handle handle : handles) {
        const std::optional<QPointF> center = placeOf(handle);
        if (center && QLineF(*center, place).length() <= handleRadius * (handle == Handle::Pivot ? 1.3 : 2.2)) {
            found = handle;
        }
    }
    return found;
}

void DeformHandles::drag(const Rig& rig, Handle handle, const QPointF& place, bool alongAxis)
{
    const Sight sight = m_view.scene().sightThrough({place.x() / m_view.width(), place.y() / m_view.height()});
    const DVec3 backward = m_view.scene().camera().axes()[2];
    const DVec3& unit = sight.direction;
    DVec3 target = sight.from + unit * glm::dot(rig.pivot - sight.from, backward) / glm::dot(unit, backward);
    if (handle != Handle::Pivot || alongAxis) {
        // The point of the axis that is nearest to the ray, which is undefined when looking along the axis.
        const DVec3 arm = sight.from - rig.pivot;
        const double across = 1 - unit[rig.axis] * unit[rig.axis];
        if (across < 1e-4) {
            return;
        }
        target = rig.pivot;
        target[rig.axis] += (arm[rig.axis] - unit[rig.axis] * glm::dot(arm, unit)) / across;
    }
    const std::vector<Parameter>& parameters = m_document.project().step(rig.step)->type->parameters;
    if (handle == Handle::Pivot) {
        std::vector<double> pivot{target.x, target.y, target.z};
        for (int axis = 0; axis < 3; ++axis) {
            pivot[axis] =
                target[axis] == rig.pivot[axis] ? target[axis] : snapped(target[axis], glm::length(rig.bounds.size()));
        }
        m_document.setValue(rig.step, findParameter(parameters, "pivot"), pivot);
    } else if (const double length = rig.bounds.size()[rig.axis]; length > 0) {
        const double share = std::clamp(snapped((target - rig.bounds.low)[rig.axis] / length, 1), 0.0, 1.0);
        m_document.setValue(rig.step, findParameter(parameters, "limits"),
                            handle == Handle::LowLimit ? std::vector{std::min(share, rig.limits.y), rig.limits.y}
                                                       : std::vector{rig.limits.x, std::max(share, rig.limits.x)});
    }
}

bool DeformHandles::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(m_view.rect());
    }
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    if (m_dragging) {
        if (event->type() == QEvent::MouseMove && m_rig && m_hovered) {
            drag(Rig(*m_rig), *m_hovered, mouse->position() + m_grip, mouse->modifiers().testFlag(Qt::ShiftModifier));
        } else if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton) {
            m_dragging = false;
            m_document.endGesture();
        }
        return true;
    }
    const bool pressed = event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton;
    const std::optional<Handle> hovered =
        pressed || mouse->buttons() == Qt::NoButton ? handleAt(mouse->position()) : std::nullopt;
    if (std::exchange(m_hovered, hovered) != hovered) {
        m_view.setCursor(hovered ? Qt::SizeAllCursor : Qt::ArrowCursor);
        update();
    }
    if (pressed && hovered) {
        m_dragging = true;
        m_grip = placeOf(*hovered).value_or(mouse->position()) - mouse->position();
        m_document.endGesture();
    }
    return m_dragging;
}

void DeformHandles::paintRig(QPainter& painter, const Rig& rig) const
{
    QColor accent = palette().color(QPalette::Accent);
    const auto line = [&](const DVec3& from, const DVec3& to) {
        const std::optional<QPointF> start = projected(from);
        const std::optional<QPointF> end = projected(to);
        if (start && end) {
            painter.drawLine(*start, *end);
        }
    };
    painter.setPen(QPen(accent, 1.2, Qt::DashLine));
    line(rig.along(-0.06), rig.along(1.06));
    for (int end = 0; end < 2; ++end) {
        const bool active = m_hovered == (end == 0 ? Handle::LowLimit : Handle::HighLimit);
        accent.setAlphaF(active ? 1 : 0.4F);
        painter.setPen(QPen(accent, 1.2));
        const auto corner = [&](int index) {
            DVec3 point = rig.along(rig.limits[end]);
            point[(rig.axis + 1) % 3] = (index % 4 < 2 ? rig.bounds.low : rig.bounds.high)[(rig.axis + 1) % 3];
            point[(rig.axis + 2) % 3] = ((index + 1) % 4 < 2 ? rig.bounds.low : rig.bounds.high)[(rig.axis + 2) % 3];
            return point;
        };
        for (int side = 0; side < 4; ++side) {
            line(corner(side), corner(side + 1));
        }
    }
    for (const Handle handle : handles) {
        if (const std::optional<QPointF> center = placeOf(handle)) {
            const double radius = handleRadius + (m_hovered == handle ? 1.5 : 0);
            painter.setPen(QPen(palette().color(QPalette::Base), 1.5));
            painter.setBrush(palette().color(handle == Handle::Pivot ? QPalette::Text : QPalette::Accent));
            if (handle == Handle::Pivot) {
                painter.drawEllipse(*center, radius, radius);
            } else {
                painter.drawRoundedRect(
                    QRectF(*center - QPointF(radius + 3, radius - 1), *center + QPointF(radius + 3, radius - 1)), 3, 3);
            }
        }
    }
    if (m_hovered) {
        const QString hint = m_hovered == Handle::Pivot ? tr("Drag the pivot. Shift keeps it on the axis.")
                                                        : tr("Drag the limit along the axis.");
        const QRect box =
            fontMetrics().boundingRect(rect().adjusted(0, 0, 0, -10), Qt::AlignHCenter | Qt::AlignBottom, hint);
        painter.fillRect(box.adjusted(-6, -3, 6, 3), palette().window());
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(box, Qt::AlignCenter, hint);
    }
}

void DeformHandles::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<QPointF> center = m_mark ? projected(*m_mark) : std::nullopt) {
        for (const auto& [role, width] : {std::pair{QPalette::Base, 5.0}, {QPalette::Accent, 2.5}}) {
            painter.setPen(QPen(palette().color(role), width));
            painter.drawEllipse(*center, 16, 16);
        }
    } else if (m_rig) {
        paintRig(painter, *m_rig);
    }
}

} // namespace warpbench
