#pragma once

#include "app/window/workspace.h"

#include <QMenu>

namespace warpbench {

// Sets the language in which the window next starts.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(const Workspace& workspace);

Q_SIGNALS:
    void restartWanted();

private:
    void choose(const QString& code);

    Workspace m_workspace;
    QString m_spoken;
};

} // namespace warpbench
