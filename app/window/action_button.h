#pragma once

#include <QAction>
#include <QPushButton>

namespace warpbench {

// For an action within a panel, where a flat tool button would look like a label.
inline QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(action->text());
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
    button->setToolTip(action->toolTip());
    button->setCheckable(action->isCheckable());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    return button;
}

} // namespace warpbench
