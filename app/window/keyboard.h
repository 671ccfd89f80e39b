#pragma once

#include <QCoreApplication>

class QMainWindow;
class QWidget;

namespace warpbench {

// Working the window without a mouse.
class Keyboard {
    Q_DECLARE_TR_FUNCTIONS(Keyboard)

public:
    // The controls within `area` that Tab stops at, in reading order.
    static QList<QWidget*> stopsIn(QWidget& area);
    // Makes Tab pass the bars, then each column of panels from left to right. Panels move and forms are made anew,
    // so this is done when Tab is pressed.
    static void orderTabStops(QMainWindow& window);
    // A list of every shortcut in the window.
    static void showShortcuts(QMainWindow& window);
};

} // namespace warpbench
