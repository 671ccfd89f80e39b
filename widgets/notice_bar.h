#pragma once

#include <QToolBar>

#include <functional>
#include <map>

namespace warpbench {

// A line across the window for what awaits the user's decision but should not interrupt them. It shows the most
// pressing notice, and is hidden when there is none.
class NoticeBar : public QToolBar {
    Q_OBJECT

public:
    enum class Topic { Gpu, UnreadableFile, ChangedFile, DeletedFile, Recovery, Language };

    struct Choice {
        const char* name; // for tests
        QString text;
        std::function<void()> chosen;
    };

    explicit NoticeBar(QWidget* parent = nullptr);

    // In place of the topic's last notice.
    void post(Topic topic, const QString& text, std::vector<Choice> choices);
    void withdraw(Topic topic);
    // Of the notice on show.
    QString text() const { return m_notices.empty() ? QString() : m_notices.begin()->second.text; }

private:
    struct Notice {
        QString text;
        std::vector<Choice> choices;
    };

    void refresh();

    std::map<Topic, Notice> m_notices;
};

} // namespace warpbench
