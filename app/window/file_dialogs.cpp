#include "app/window/file_dialogs.h"

#include "widgets/languages.h"

#include <QFileDialog>
#include <QSettings>

namespace warpbench {
namespace {

constexpr const char* lastFolderKey = "lastFolder";

QString patternsOf(const FileFormat& format)
{
    QStringList patterns;
    for (const std::string& extension : format.extensions) {
        patterns.append("*." + QString::fromStdString(extension));
    }
    return patterns.join(' ');
}

QStringList filtersOf(const std::vector<FileFormat>& formats)
{
    QStringList filters;
    for (const FileFormat& format : formats) {
        filters.append(QString("%1 (%2)").arg(translatedText(format.name), patternsOf(format)));
    }
    return filters;
}

QFileDialog* newDialog(QWidget& parent, const QString& title, const FileDialogs::Chosen& chosen)
{
    auto* dialog = new QFileDialog(&parent, title, QSettings().value(lastFolderKey).toString());
    // The dialog goes before the work starts. Going, it writes Qt's settings and stops a thread that watches the
    // folder, and both would wait behind a large export.
    const auto finish = [dialog, chosen](int result) {
        const QStringList files = result == QDialog::Accepted ? dialog->selectedFiles() : QStringList();
        delete dialog;
        if (!files.isEmpty()) {
            QSettings().setValue(lastFolderKey, QFileInfo(files.back()).path());
        }
        for (const QString& file : files) {
            chosen(file.toStdString());
        }
    };
    QObject::connect(dialog, &QDialog::finished, &parent, finish,
                     static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    return dialog;
}

} // namespace

void FileDialogs::askToOpen(QWidget& parent, const QString& title, const std::vector<FileFormat>& formats,
                            const Chosen& chosen)
{
    FileFormat any{tr("All supported files").toStdString(), {}};
    for (const FileFormat& format : formats) {
        any.extensions.insert(any.extensions.end(), format.extensions.begin(), format.extensions.end());
    }
    QFileDialog* dialog = newDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setNameFilters(filtersOf({any}) + filtersOf(formats) << tr("All files (*)"));
    dialog->open();
}

void FileDialogs::askForFolder(QWidget& parent, const QString& title, const Chosen& chosen)
{
    QFileDialog* dialog = newDialog(parent, title, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void FileDialogs::askToSave(QWidget& parent, const QString& title, const std::vector<FileFormat>& formats,
                            const std::string& suggestedName, const Chosen& chosen)
{
    QFileDialog* dialog = newDialog(parent, title, chosen);
    const QStringList filters = filtersOf(formats);
    const auto useSuffixOf = [dialog, filters, formats](const QString& filter) {
        dialog->setDefaultSuffix(QString::fromStdString(formats.at(filters.indexOf(filter)).extensions.front()));
    };
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    useSuffixOf(filters.front());
    dialog->selectFile(QString::fromStdString(suggestedName) + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useSuffixOf);
    dialog->open();
}

} // namespace warpbench
