#include "app/window/theme_menu.h"

#include "widgets/themes.h"

#include <QActionGroup>

namespace warpbench {

ThemeMenu::ThemeMenu(QWidget* parent) : QMenu(tr("&Theme"), parent)
{
    auto* group = new QActionGroup(this);
    const auto offer = [this, group](const char* name, const QString& text, Themes::Choice choice) {
        QAction* action = group->addAction(addAction(text, this, [choice] { Themes::instance().choose(choice); }));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(Themes::choice() == choice);
    };
    offer("systemTheme", tr("Follow the &System"), Themes::Choice::System);
    offer("lightTheme", tr("&Light"), Themes::Choice::Light);
    offer("darkTheme", tr("&Dark"), Themes::Choice::Dark);
}

} // namespace warpbench
