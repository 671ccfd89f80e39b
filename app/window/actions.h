#pragma once

#include "widgets/application.h"

#include <QAction>

namespace warpbench {

struct ActionText {
    const char* name; // for tests
    QString text;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
};

inline QAction* newAction(QObject* owner, const ActionText& text, const std::function<void()>& triggered)
{
    auto* action = new QAction(text.icon != nullptr ? iconNamed(text.icon) : QIcon(), text.text, owner);
    action->setObjectName(text.name);
    action->setShortcut(text.shortcut);
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

} // namespace warpbench
