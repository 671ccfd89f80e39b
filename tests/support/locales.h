#pragma once

#include "support/temporary_folder.h"

#include <QProcess>

namespace warpbench::test {

// The environment of a user with this locale, such as de_DE, which is compiled into `folder` because few machines
// have it installed. Empty where the system lacks the locales' sources.
inline QProcessEnvironment environmentOf(const QString& locale, const TemporaryFolder& folder)
{
    const QString name = locale + ".UTF-8";
    if (QProcess::execute("localedef", {"-i", locale, "-f", "UTF-8", folder / name}) != 0) {
        return {};
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("LANGUAGE");
    environment.insert("LOCPATH", folder.folder());
    environment.insert("LC_ALL", name);
    return environment;
}

} // namespace warpbench::test
