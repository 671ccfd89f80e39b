#pragma once

#include <QWidget>

#include <filesystem>

class QBoxLayout;
class QLabel;
class QListWidget;

namespace warpbench {

// What an empty project shows: ways to begin, the recent files and the examples.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    // Each of `ways` gets a button.
    StartScreen(const QList<QAction*>& ways, QWidget* parent);

    void setRecentFiles(const QStringList& files);
    // It covers the messages, so it repeats those that need attention.
    void showFault(const QString& message);

Q_SIGNALS:
    void exampleChosen(const std::filesystem::path& file);
    void fileChosen(const std::filesystem::path& file);

private:
    QListWidget* addList(QBoxLayout& column, const char* name, const QString& title,
                         void (StartScreen::*chosen)(const std::filesystem::path&));

    QListWidget* m_recent;
    QLabel* m_fault;
};

} // namespace warpbench
