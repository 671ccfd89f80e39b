#include "window/user.h"

#include "support/suite.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QSlider>
#include <QTreeWidget>

namespace warpbench::test {
namespace {

void waitUntil(const char* what, const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 120'000)) {
        throw std::runtime_error(std::string("waited in vain until ") + what);
    }
}

} // namespace

Home::Home()
{
    qputenv("XDG_CONFIG_HOME", (*this / "config").toUtf8());
    qputenv("XDG_DATA_HOME", (*this / "data").toUtf8());
    qputenv("WARPBENCH_EXAMPLES", (sourceFolder() / "resources/examples").c_str());
    // Qt reads the variable only once.
    for (const auto format : {QSettings::NativeFormat, QSettings::IniFormat}) {
        QSettings::setPath(format, QSettings::UserScope, *this / "config");
    }
}

User::User(std::shared_ptr<Home> home, std::shared_ptr<Device> chosen)
    : m_home(std::move(home)),
      m_window(chosen ? std::move(chosen) : openDevice(deviceChoiceNamed(nameOf(device().backend()))))
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_window.resize(1200, 760);
    m_window.resumeSession();
    m_window.show();
    waitUntil("the window shows", [this] { return workspace().view.isValid(); });
    settle();
}

void User::settle()
{
    waitUntil("the window is idle", [this] { return workspace().jobs.isIdle() && workspace().results.isSettled(); });
}

void User::trigger(const QString& action)
{
    find<QAction>(action).trigger();
    settle();
}

void User::trigger(const QString& action, const QString& file)
{
    find<QAction>(action).trigger();
    answerFileDialog(file);
}

void User::press(const QString& button, const QString& file)
{
    const auto visibleButton = [&] {
        const QList<QAbstractButton*> named = m_window.findChildren<QAbstractButton*>(button);
        const auto found = std::ranges::find_if(named, &QWidget::isVisible);
        return found != named.end() ? *found : nullptr;
    };
    waitUntil("the button shows", [&] { return visibleButton() != nullptr; });
    QTest::mouseClick(visibleButton(), Qt::LeftButton);
    if (!file.isEmpty()) {
        answerFileDialog(file);
    }
    settle();
}

void User::key(QKeyCombination keys)
{
    m_window.activateWindow();
    waitUntil("the window is active", [this] { return m_window.isActiveWindow(); });
    QTest::keyClick(m_window.windowHandle(), keys.key(), keys.keyboardModifiers());
    QCoreApplication::processEvents();
    settle();
}

void User::answerFileDialog(const QString& file)
{
    auto& name = find<QLineEdit>("fileNameEdit", &find<QFileDialog>());
    // As typing does, or the suggested file would count for more than the name.
    find<QAbstractItemView>("listView", &find<QFileDialog>()).clearSelection();
    name.setText(file);
    QTest::keyClick(&name, Qt::Key_Return);
    waitUntil("the file dialog has gone", [this] { return m_window.findChild<QFileDialog*>() == nullptr; });
    settle();
}

void User::drop(const QString& file)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    const QPointF place = m_window.rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&m_window, &enter);
    QCoreApplication::sendEvent(&m_window, &release);
    settle();
}

void User::select(const QString& item)
{
    auto& tree = find<QTreeWidget>("projectTree");
    QTreeWidgetItem* row = tree.findItems(item, Qt::MatchRecursive).value(0);
    tree.scrollToItem(row);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualItemRect(row).center());
    settle();
}

QWidget& User::editorOf(const QString& parameter, const QObject* parent) const
{
    return find<QWidget>(parameter, parent != nullptr ? parent : find<QScrollArea>("parameters").widget());
}

void User::drag(const QString& parameter, double share)
{
    auto& slider = find<QSlider>({}, &editorOf(parameter));
    const auto at = [&slider](double along) {
        constexpr int handle = 12;
        return QPoint(handle / 2 + static_cast<int>(along * (slider.width() - handle)), slider.height() / 2);
    };
    const double start = 1.0 * slider.value() / slider.maximum();
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(start));
    constexpr int moves = 12;
    for (int move = 1; move <= moves; ++move) {
        QTest::mouseMove(&slider, at(start + (share - start) * move / moves));
        QTest::qWait(5);
    }
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(share));
    settle();
}

void User::type(const QString& parameter, const QString& text)
{
    auto& field = find<QLineEdit>({}, &editorOf(parameter));
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void User::choose(const QString& parameter, const QString& word, const QObject* parent)
{
    find<QComboBox>({}, &editorOf(parameter, parent)).setCurrentText(word);
    settle();
}

QImage User::picture(const QString& view)
{
    return find<QOpenGLWidget>(view).grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

QString User::lastMessage() const
{
    const MessagesPanel& messages = workspace().messages;
    return messages.count() == 0 ? QString() : messages.item(messages.count() - 1)->text();
}

} // namespace warpbench::test
