#pragma once

#include "app/window/main_window.h"
#include "support/temporary_folder.h"

#include <QTest>

namespace warpbench::test {

// A user's home for settings and autosaves. Making one turns this process, and those that it starts, away from the
// real ones.
class Home : public TemporaryFolder {
public:
    Home();
};

// The real window, worked through its widgets as a person would work it.
class User {
public:
    // Users who share a home are one person who starts the program again.
    // With no device given, they work on the one under test.
    explicit User(std::shared_ptr<Home> home = std::make_shared<Home>(), std::shared_ptr<Device> chosen = nullptr);

    MainWindow& window() { return m_window; }
    const Workspace& workspace() const { return m_window.workspace(); }
    const Project& project() const { return workspace().document.project(); }
    DataPointer result(const std::string& name) const { return workspace().results.frame().result(name); }

    template <class Widget>
    Widget& find(const QString& name = {}, const QObject* parent = nullptr) const
    {
        auto* found = (parent != nullptr ? parent : &m_window)->findChild<Widget*>(name);
        if (found == nullptr) {
            throw std::runtime_error("the window has no " + name.toStdString());
        }
        return *found;
    }

    // Each of these returns once the window has caught up.
    void settle();
    void trigger(const QString& action);
    // For an action that asks for a file.
    void trigger(const QString& action, const QString& file);
    // A button, such as a notice's, with the file that it then asks for, if any.
    void press(const QString& button, const QString& file = {});
    // Typed at whatever has the focus.
    void key(QKeyCombination keys);
    void drop(const QString& file);
    void select(const QString& item);
    // Parameters of the selected step. `share` is of the slider's length.
    void drag(const QString& parameter, double share);
    void type(const QString& parameter, const QString& text);
    void choose(const QString& parameter, const QString& word, const QObject* parent = nullptr);

    QImage picture(const QString& view = "sceneView");
    QString lastMessage() const;
    QString notice() const { return workspace().notices.text(); }

private:
    QWidget& editorOf(const QString& parameter, const QObject* parent = nullptr) const;

    void answerFileDialog(const QString& file);

    std::shared_ptr<Home> m_home;
    MainWindow m_window;
};

} // namespace warpbench::test
