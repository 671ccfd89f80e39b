#pragma once

#include "core/error.h"

#include <QApplication>

namespace warpbench {

// The application with the OpenGL settings, theme and translations that Warpbench's widgets need.
class Application : public QApplication {
    Q_OBJECT

public:
    // Throws an Unavailable error where there is no display.
    Application(int& argc, char** argv);

    // None where the display can draw the views.
    static std::optional<Error> lackOfOpenGl();

    bool notify(QObject* receiver, QEvent* event) override;

Q_SIGNALS:
    // An event was given up, as when memory or the GPU fails in the middle of it.
    void faulted(const QString& message);
};

// One of resources/icons.
QIcon iconNamed(const QString& name);

} // namespace warpbench
