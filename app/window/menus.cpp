#include "app/window/menus.h"

#include "app/window/actions.h"
#include "app/window/commands.h"
#include "app/window/keyboard.h"
#include "app/window/language_menu.h"
#include "app/window/panels.h"
#include "app/window/recent_files.h"
#include "app/window/theme_menu.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace warpbench {
namespace {

void addPlace(QMenu& places, const QString& title, QWidget* place)
{
    const QKeySequence shortcut(QString("Alt+%1").arg(places.actions().size()));
    places.addAction(title, shortcut, place, [place] {
        place->show();
        place->raise();
        place->activateWindow();
        // A list or a view, rather than the buttons above it.
        const QList<QWidget*> stops = Keyboard::stopsIn(*place);
        const auto first =
            std::ranges::find_if(stops, [](const QWidget* stop) { return !stop->inherits("QToolButton"); });
        (first != stops.end() ? *first : place)->setFocus(Qt::ShortcutFocusReason);
    });
}

} // namespace

Menus::Menus(const Workspace& workspace, QMainWindow& window, const Commands& commands, Panels& panels, QMenu& devices)
    : QObject(&window),
      m_workspace(workspace),
      m_window(window),
      m_undo(workspace.document.history().createUndoAction(this)),
      m_redo(workspace.document.history().createRedoAction(this))
{
    addFileMenu(commands);
    addEditMenu(commands);
    window.menuBar()->addMenu(commands.steps.menu());
    addViewMenu(panels);
    window.menuBar()->addMenu(&devices);
    addHelpMenu();
    addToolBars(commands);
}

void Menus::addFileMenu(const Commands& commands)
{
    const FileActions& files = commands.files;
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    menu->addActions({files.newProject, files.openFiles, files.openWithOptions, files.openFolder});
    menu->addMenu(files.recent);
    menu->addMenu(files.exampleMenu);
    menu->addSeparator();
    menu->addActions({files.reloadFiles, files.replaceFile});
    menu->addSeparator();
    menu->addActions({files.save, files.saveAs});
    menu->addSeparator();
    menu->addActions(commands.exports.all);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), &m_window, &QWidget::close);
}

void Menus::addEditMenu(const Commands& commands)
{
    m_undo->setObjectName("undo");
    m_undo->setShortcut(QKeySequence::Undo);
    m_undo->setIcon(iconNamed("undo"));
    m_redo->setObjectName("redo");
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_redo->setIcon(iconNamed("redo"));
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Edit"));
    menu->addActions(QList{m_undo, m_redo, newSeparator(this)} + commands.edits.all());
}

void Menus::addViewMenu(Panels& panels)
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    QMenu* places = menu->addMenu(tr("&Go To"));
    addPlace(*places, tr("3D View"), &m_workspace.view);
    menu->addAction(panels.newView());
    menu->addSeparator();
    for (QDockWidget* dock : panels.docks()) {
        menu->addAction(dock->toggleViewAction());
        addPlace(*places, dock->windowTitle(), dock);
    }
    menu->addSeparator();
    menu->addMenu(new ThemeMenu(&m_window));
    auto* language = new LanguageMenu(m_workspace);
    connect(language, &LanguageMenu::restartWanted, this, &Menus::restartWanted);
    menu->addMenu(language);
    menu->addAction(newAction(this, {"fullScreen", tr("&Full Screen"), Qt::Key_F11},
                              [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); }));
    menu->addAction(newAction(this, {"resetLayout", tr("&Reset Layout")}, [&panels] { panels.resetLayout(); }));
}

void Menus::addHelpMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(newAction(this, {"shortcuts", tr("&Keyboard Shortcuts"), Qt::Key_F1},
                              [this] { Keyboard::showShortcuts(m_window); }));
    menu->addAction(tr("&About Warpbench"), this, [this] {
        QMessageBox::about(&m_window, tr("About Warpbench"),
                           tr("Warpbench %1, a GPU workbench for meshes, volumes and tables.")
                               .arg(QCoreApplication::applicationVersion()));
    });
}

void Menus::addToolBars(const Commands& commands)
{
    QToolBar* bar = m_window.addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->addActions({commands.files.openFiles, commands.files.save, m_undo, m_redo, commands.exports.selection,
                     commands.exports.viewImage});
    bar->addSeparator();
    // The steps come last, so that they alone fold away where the window is narrow.
    m_window.addToolBar(commands.steps.bar());
    for (QToolBar* each : {bar, commands.steps.bar()}) {
        each->setMovable(false);
        each->setIconSize({18, 18});
        each->toggleViewAction()->setVisible(false);
    }
    m_window.addToolBarBreak();
    m_window.addToolBar(&m_workspace.notices);
}

} // namespace warpbench
