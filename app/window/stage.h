#pragma once

#include "app/window/workspace.h"

class QDockWidget;
class QMainWindow;

namespace warpbench {

class StartScreen;

// Gives the middle of the window to what the project has to show: the 3D view; the table, where nothing has a place in
// space; or, for an empty project, the start screen, which lies over the panels so that their layout is left alone.
class Stage : public QObject {
    Q_OBJECT

public:
    Stage(const Workspace& workspace, QMainWindow& window, StartScreen& start, QDockWidget& table);

    // The layout as it is with the 3D view in it.
    QByteArray saveLayout();
    void restoreLayout(const QByteArray& layout);

Q_SIGNALS:
    // The start screen has made way for a project.
    void begun();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Subject { Start, Tables, Scene };

    Subject subjectNow() const;
    void present(Subject subject);
    void placeStartScreen();

    Workspace m_workspace;
    QMainWindow& m_window;
    StartScreen& m_start;
    QDockWidget& m_table;
    Subject m_subject = Subject::Scene;
    int m_bottomHeight = 0; // of the panels under the 3D view, when that was last there
};

} // namespace warpbench
