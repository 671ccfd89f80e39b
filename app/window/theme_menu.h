#pragma once

#include <QMenu>

namespace warpbench {

class ThemeMenu : public QMenu {
    Q_OBJECT

public:
    explicit ThemeMenu(QWidget* parent);
};

} // namespace warpbench
