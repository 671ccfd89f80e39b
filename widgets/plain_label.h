#pragma once

#include <QLabel>

namespace warpbench {

// It wraps, and never takes a user's words for markup. resources/theme.qss knows the roles.
inline QLabel* plainLabel(const char* role, const QString& text = {}, QWidget* parent = nullptr)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

} // namespace warpbench
