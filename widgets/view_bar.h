#pragma once

#include <QToolBar>

namespace warpbench {

class SceneView;
struct SceneStyle;

// A 3D view's own controls: where it looks from, how it draws, and a plane that cuts it open.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    // Only one bar of a window can have the keys.
    enum class Shortcuts { With, Without };

    ViewBar(SceneView& view, Shortcuts shortcuts, QWidget* parent = nullptr);

private:
    QAction* named(QAction* action, const char* name, Qt::Key key = Qt::Key_unknown) const;
    void addSides();
    void addSwitch(QAction* action, bool SceneStyle::* setting);

    SceneView& m_view;
    Shortcuts m_shortcuts;
};

} // namespace warpbench
