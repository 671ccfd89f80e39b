#include "widgets/messages_panel.h"

#include "widgets/application.h"

#include <QTime>

namespace warpbench {

MessagesPanel::MessagesPanel(QWidget* parent) : QListWidget(parent)
{
    setObjectName("messages");
    setAccessibleName(tr("Messages"));
    setWordWrap(true);
    setSpacing(2);
}

void MessagesPanel::inform(const QString& message)
{
    add("information", message, false);
}

void MessagesPanel::warn(const std::vector<std::string>& warnings)
{
    for (const std::string& warning : warnings) {
        add("warning", QString::fromStdString(warning), true);
    }
}

void MessagesPanel::fail(const QString& message)
{
    add("error", message, true);
}

void MessagesPanel::add(const QString& icon, const QString& message, bool needsAttention)
{
    constexpr int mostKept = 1000;
    if (count() == mostKept) {
        delete takeItem(0);
    }
    addItem(new QListWidgetItem(iconNamed(icon), QTime::currentTime().toString() + "   " + message));
    scrollToBottom();
    Q_EMIT added(message, needsAttention);
}

} // namespace warpbench
