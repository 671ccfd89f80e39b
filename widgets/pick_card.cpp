#include "widgets/pick_card.h"

#include "core/tabulate.h"

#include <QPainter>

namespace warpbench {
namespace {

QString listed(const DVec3& numbers)
{
    return QString("%1, %2, %3").arg(numbers.x, 0, 'g', 9).arg(numbers.y, 0, 'g', 9).arg(numbers.z, 0, 'g', 9);
}

} // namespace

PickCard::PickCard(const Scene& scene, QWidget& view) : QWidget(&view), m_scene(scene)
{
    setObjectName("pickCard");
    setAccessibleName(tr("Values of what was clicked"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PickCard::setPicked(std::optional<Picked> picked)
{
    m_picked = std::move(picked);
    m_names.clear();
    m_values.clear();
    m_description.clear();
    if (m_picked && m_picked->voxel) {
        describeVoxel(*m_picked->voxel);
    } else if (m_picked) {
        describeRow(*m_picked->layer, m_picked->row);
    }
    setAccessibleDescription(m_description);
    setVisible(m_picked.has_value());
    update();
}

void PickCard::follow(const std::vector<DataPointer>& before, const std::vector<DataPointer>& after)
{
    if (!m_picked || std::ranges::find(after, m_picked->layer) != after.end()) {
        return;
    }
    const auto place = static_cast<size_t>(std::ranges::find(before, m_picked->layer) - before.begin());
    const Mesh* was = meshOf(*m_picked->layer);
    const Mesh* now = before.size() == after.size() && place < after.size() ? meshOf(*after[place]) : nullptr;
    if (was != nullptr && now != nullptr && was->positions.size() == now->positions.size()) {
        setPicked(Picked{after[place], now->origin + DVec3(now->positions.at(m_picked->row)), m_picked->row});
    } else {
        setPicked(std::nullopt);
    }
}

void PickCard::describeVoxel(const PickedVoxel& voxel)
{
    m_title = tr("Voxel (%1)").arg(listed(voxel.cell));
    m_names = {tr("Centre"), tr("Colour")};
    m_values = {listed(voxel.center), listed(levelsOf(voxel.color))};
    m_description = tr("Voxel (%1) at (%2) has the colour (%3)").arg(listed(voxel.cell), m_values[0], m_values[1]);
}

void PickCard::describeRow(const Data& layer, size_t row)
{
    const QString noun = meshOf(layer)->triangles.empty() ? tr("Point %1") : tr("Vertex %1");
    m_title = (kindOf(layer) == DataKind::Samples ? tr("Sample %1") : noun).arg(row);
    QStringList pairs;
    for (const Column& column : tableOf(layer).columns) {
        m_names << QString::fromStdString(column.name);
        m_values << QString::fromStdString(column.slice(row, 1).text(0));
        pairs << QString("%1 = %2").arg(m_names.back(), m_values.back());
    }
    m_description = tr("%1: %2").arg(m_title, pairs.join(", "));
}

void PickCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::optional<DVec2> place = m_picked ? m_scene.placeOf(m_picked->position) : std::nullopt;
    if (place && glm::length(*place) < 2) {
        for (const auto& [role, pen] : {std::pair{QPalette::Base, 4.5}, {QPalette::Accent, 2.0}}) {
            painter.setPen(QPen(palette().color(role), pen));
            painter.drawEllipse(QPointF(place->x * width(), place->y * height()), 6, 6);
        }
    }

    constexpr int inset = 8;
    const QFontMetrics metrics = fontMetrics();
    const int line = metrics.height();
    const int room = std::max(1, (height() - 4 * inset) / line - 2);
    const int rows = std::min(static_cast<int>(m_names.size()), room);
    const QString rest = rows < m_names.size() ? tr("More in Messages") : QString();
    const auto widest = [&](const QStringList& texts) {
        int most = 0;
        for (const QString& text : texts.first(rows)) {
            most = std::max(most, metrics.horizontalAdvance(text) + 1);
        }
        return std::min(most, width() / 3);
    };
    const int names = widest(m_names);
    const int values = widest(m_values);
    QRect body(
        0, 2 * inset,
        std::max({names + 2 * inset + values, metrics.horizontalAdvance(m_title), metrics.horizontalAdvance(rest)}),
        line * (rows + (rest.isEmpty() ? 1 : 2)));
    // In the top right corner, unless the mark is there.
    body.moveRight(width() - 2 * inset);
    if (place && body.adjusted(-2 * inset, -2 * inset, 2 * inset, 2 * inset)
                     .contains(qRound(std::clamp(place->x, -1.0, 2.0) * width()),
                               qRound(std::clamp(place->y, -1.0, 2.0) * height()))) {
        body.moveLeft(2 * inset);
    }
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(body.adjusted(-inset, -inset, inset, inset), 4, 4);
    const auto write = [&](int row, const QString& text, QPalette::ColorRole role, Qt::Alignment side) {
        painter.setPen(palette().color(role));
        painter.drawText(QRect(body.x(), body.y() + row * line, body.width(), line),
                         static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, text);
    };
    write(0, m_title, QPalette::Accent, Qt::AlignLeft);
    for (int row = 0; row < rows; ++row) {
        write(row + 1, metrics.elidedText(m_names[row], Qt::ElideRight, names), QPalette::PlaceholderText,
              Qt::AlignLeft);
        write(row + 1, metrics.elidedText(m_values[row], Qt::ElideRight, values), QPalette::Text, Qt::AlignRight);
    }
    write(rows + 1, rest, QPalette::PlaceholderText, Qt::AlignLeft);
}

} // namespace warpbench
