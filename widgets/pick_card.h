#pragma once

#include "render/scene.h"

#include <QWidget>

namespace warpbench {

// Lies over a 3D view, marks what was clicked in it and lists its values. It is no part of an exported picture.
class PickCard : public QWidget {
    Q_OBJECT

public:
    PickCard(const Scene& scene, QWidget& view);

    const std::optional<Picked>& picked() const { return m_picked; }
    void setPicked(std::optional<Picked> picked);
    // It stays on its vertex where the layer is replaced by one with as many, as a deformer's is.
    void follow(const std::vector<DataPointer>& before, const std::vector<DataPointer>& after);
    // With all the values, of which the card may lack room for some.
    const QString& description() const { return m_description; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void describeVoxel(const PickedVoxel& voxel);
    void describeRow(const Data& layer, size_t row);

    const Scene& m_scene;
    std::optional<Picked> m_picked;
    QString m_title;
    QStringList m_names;
    QStringList m_values;
    QString m_description;
};

} // namespace warpbench
