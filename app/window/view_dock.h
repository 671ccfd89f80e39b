#pragma once

#include "app/window/workspace.h"

#include <QDockWidget>

class QComboBox;

namespace warpbench {

// A further 3D view, with an item, a camera and a style of its own.
class ViewDock : public QDockWidget {
    Q_OBJECT

public:
    ViewDock(const Workspace& workspace, int number, const SideView& saved, QWidget* parent);

    int number() const { return m_number; }
    SideView state() const;
    // The project has renamed or removed its item.
    void followItem(const std::string& name);

Q_SIGNALS:
    void stateChanged();
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void listItems();
    void present();

    Workspace m_workspace;
    int m_number;
    SceneView* m_view;
    QComboBox* m_items;
    std::string m_shown;
    bool m_hasCamera; // else its item is framed as soon as there is a result
};

} // namespace warpbench
