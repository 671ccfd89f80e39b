#include "app/window/recent_files.h"

#include <QDir>
#include <QSettings>

namespace warpbench {
namespace {

constexpr const char* settingsKey = "recentFiles";
constexpr int mostKept = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent)
{
    setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

QStringList RecentFiles::files()
{
    return QSettings().value(settingsKey).toStringList();
}

void RecentFiles::add(const std::filesystem::path& file)
{
    QStringList all = files();
    all.prepend(QDir::cleanPath(QFileInfo(file).absoluteFilePath()));
    all.removeDuplicates();
    store(all.mid(0, mostKept));
}

void RecentFiles::store(const QStringList& files)
{
    QSettings().setValue(settingsKey, files);
    Q_EMIT changed();
}

void RecentFiles::fill()
{
    clear();
    const QStringList all = files();
    for (const QString& file : all) {
        addAction(QString(file).replace('&', "&&"), this, [this, file] { Q_EMIT chosen(file.toStdString()); });
    }
    addSeparator();
    addAction(tr("&Clear This List"), this, [this] { store({}); })->setEnabled(!all.empty());
}

} // namespace warpbench
