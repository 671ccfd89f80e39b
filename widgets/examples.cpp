#include "widgets/examples.h"

#include "core/error.h"
#include "io/project_file.h"
#include "widgets/languages.h"

#include <QCoreApplication>
#include <QDir>

namespace warpbench {
namespace {

QString descriptionOf(const std::filesystem::path& file)
{
    try {
        const Project project = readOutline(file);
        QStringList labels;
        for (const Step& step : project.steps) {
            labels.append(translatedText(step.type->label));
        }
        labels.removeDuplicates();
        return project.description.empty() ? labels.join(" → ") : translatedText(project.description);
    } catch (const Error& error) {
        return error.what();
    }
}

} // namespace

std::filesystem::path examplesFolder()
{
    const QString installed = QCoreApplication::applicationDirPath() + "/../share/warpbench/examples";
    return QDir::cleanPath(qEnvironmentVariable("WARPBENCH_EXAMPLES", installed)).toStdString();
}

std::vector<Example> examples()
{
    std::vector<Example> found;
    const QDir folder(examplesFolder());
    for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const QString name = file.completeBaseName();
        const QString title = name.left(1).toUpper() + name.mid(1).replace('-', ' ');
        found.push_back({file.filesystemFilePath(), translatedText(title.toStdString()),
                         descriptionOf(file.filesystemFilePath()), folder.filePath(name + ".jpg")});
    }
    std::ranges::stable_partition(found, [](const Example& example) { return example.file.stem() == "tour"; });
    return found;
}

} // namespace warpbench
