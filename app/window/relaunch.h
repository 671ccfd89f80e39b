#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace warpbench {

// Starts the window's program once more. It inherits no open file, since those of the GPU's driver would keep this
// process's contexts alive.
inline void relaunch(const QStringList& arguments)
{
    QProcess program;
    program.setProgram(QCoreApplication::applicationDirPath() + "/warpbench");
    program.setArguments(arguments);
    program.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
    program.startDetached();
}

} // namespace warpbench
