#pragma once

#include <QApplication>

namespace warpbench {

// The application with the OpenGL settings, theme and translations that Warpbench's widgets need.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);
};

// One of resources/icons.
QIcon iconNamed(const QString& name);

} // namespace warpbench
