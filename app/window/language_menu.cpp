#include "app/window/language_menu.h"

#include "widgets/languages.h"

#include <QActionGroup>

namespace warpbench {

LanguageMenu::LanguageMenu(const Workspace& workspace)
    //: Keep the English word beside it, for those who cannot read the rest of the window.
    : QMenu(tr("&Language"), &workspace.window), m_workspace(workspace), m_spoken(preferredLanguage().code)
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& text, const QString& code) {
        QAction* action = group->addAction(addAction(text, this, [this, code] { choose(code); }));
        action->setObjectName("language-" + (code.isEmpty() ? "system" : code));
        action->setCheckable(true);
        action->setChecked(code == chosenLanguage());
    };
    add(tr("Follow the &System"), {});
    addSeparator();
    for (const Language& language : languages) {
        add(language.ownName, language.code);
    }
}

void LanguageMenu::choose(const QString& code)
{
    chooseLanguage(code);
    const Language& next = preferredLanguage();
    const auto topic = NoticeBar::Topic::Language;
    if (m_spoken == next.code) {
        m_workspace.notices.withdraw(topic);
        return;
    }
    m_workspace.notices.post(topic, tr("Warpbench will be in %1 when it next starts.").arg(next.ownName),
                             {{"restart", tr("Restart Now"), [this] { Q_EMIT restartWanted(); }},
                              {"restartLater", tr("Later"), [this, topic] { m_workspace.notices.withdraw(topic); }}});
}

} // namespace warpbench
