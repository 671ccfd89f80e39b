#pragma once

#include <QToolButton>

namespace warpbench {

// For the row of controls above a chart or a table.
inline QToolButton* panelButton(const char* name, const QString& text, const QString& help, bool checkable = false)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setProperty("role", "panel");
    button->setAccessibleName(text);
    button->setToolTip(help);
    button->setCheckable(checkable);
    return button;
}

} // namespace warpbench
