#pragma once

#include <QListWidget>

namespace warpbench {

// What has happened, and what has gone wrong.
class MessagesPanel : public QListWidget {
    Q_OBJECT

public:
    explicit MessagesPanel(QWidget* parent = nullptr);

    void inform(const QString& message);
    void warn(const std::vector<std::string>& warnings);
    void fail(const QString& message);

    QSize sizeHint() const override { return {600, 170}; }

Q_SIGNALS:
    // Warnings and errors need attention.
    void added(const QString& message, bool needsAttention);

private:
    void add(const QString& icon, const QString& message, bool needsAttention);
};

} // namespace warpbench
