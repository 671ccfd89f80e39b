#include "widgets/notice_bar.h"

#include <QLabel>
#include <QPushButton>

namespace warpbench {

NoticeBar::NoticeBar(QWidget* parent) : QToolBar(tr("Notices"), parent)
{
    setObjectName("notices");
    setAccessibleName(tr("Notices"));
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setStyleSheet("#notices { background: palette(highlight); spacing: 6px; }"
                  "QLabel { color: palette(highlighted-text); padding: 0 6px; }");
    hide();
}

void NoticeBar::post(Topic topic, const QString& text, std::vector<Choice> choices)
{
    const QString before = this->text();
    m_notices[topic] = {text, std::move(choices)};
    if (this->text() != before) {
        refresh();
    }
}

void NoticeBar::withdraw(Topic topic)
{
    if (m_notices.erase(topic) > 0) {
        refresh();
    }
}

void NoticeBar::refresh()
{
    // One of the buttons may be what caused this.
    for (QAction* action : actions()) {
        removeAction(action);
        action->deleteLater();
    }
    setVisible(!m_notices.empty());
    if (m_notices.empty()) {
        return;
    }
    auto* label = new QLabel(text());
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(1); // or long names would push the buttons out
    addWidget(label);
    const std::vector<Choice>& choices = m_notices.begin()->second.choices;
    for (size_t index = 0; index < choices.size(); ++index) {
        auto* button = new QPushButton(choices[index].text);
        button->setObjectName(choices[index].name);
        addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, index] {
            const std::function<void()> chosen = m_notices.begin()->second.choices[index].chosen;
            chosen();
        });
    }
}

} // namespace warpbench
