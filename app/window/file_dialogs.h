#pragma once

#include "io/files.h"

#include <QCoreApplication>

class QWidget;

namespace warpbench {

// Asks for files without blocking. `chosen` is not called where the user cancels.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Chosen = std::function<void(const std::filesystem::path&)>;

    // Called once for each file.
    static void askToOpen(QWidget& parent, const QString& title, const std::vector<FileFormat>& formats,
                          const Chosen& chosen);
    static void askForFolder(QWidget& parent, const QString& title, const Chosen& chosen);
    // A name with no extension gets that of the chosen format.
    static void askToSave(QWidget& parent, const QString& title, const std::vector<FileFormat>& formats,
                          const std::string& suggestedName, const Chosen& chosen);
};

} // namespace warpbench
