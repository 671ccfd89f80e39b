#pragma once

#include "widgets/application.h"

#include <QAction>
#include <QRegularExpression>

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
    // Chinese puts the mnemonic in brackets after the text, and Qt would leave those on buttons.
    static const QRegularExpression mnemonic(R"(\(&\w\))");
    if (text.text.contains(mnemonic)) {
        action->setIconText(QString(text.text).remove(mnemonic));
    }
    if (!text.shortcut.isEmpty()) {
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), text.shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

inline QAction* newSeparator(QObject* owner)
{
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

} // namespace warpbench
