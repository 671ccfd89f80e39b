#include "widgets/languages.h"

#include "core/message.h"

#include <QApplication>
#include <QFont>
#include <QSettings>
#include <QTranslator>

namespace warpbench {
namespace {

constexpr const char* settingsKey = "language";
constexpr const char* engineContext = "Engine";
constexpr const char* translatorName = "language";

// Qt's own Chinese lacks these.
[[maybe_unused]] constexpr std::array missingInQt = {
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"), QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"), QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "File"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder")};

// The script tells the two kinds of Chinese apart, so Hong Kong goes with Taiwan and Singapore with the mainland.
bool isWrittenAlike(const QLocale& locale, const Language& language)
{
    const QLocale own(language.code);
    return locale.language() == QLocale::C ? own.language() == QLocale::English
                                           : locale.language() == own.language() && locale.script() == own.script();
}

} // namespace

const Language& languageFor(const QStringList& locales)
{
    for (const QString& name : locales) {
        for (const Language& language : languages) {
            if (isWrittenAlike(QLocale(name), language)) {
                return language;
            }
        }
    }
    return languages.front();
}

QString chosenLanguage()
{
    return QSettings().value(settingsKey).toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue(settingsKey, code);
}

const Language& preferredLanguage()
{
    const QString chosen = chosenLanguage();
    return languageFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList(chosen));
}

void useLanguage(const Language& language)
{
    delete qApp->findChild<QTranslator*>(translatorName);
    // English has a file too, for its plural forms. The others include Qt's own text.
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(translatorName);
    if (translator->load(QString(":/i18n/warpbench_%1.qm").arg(language.code))) {
        QCoreApplication::installTranslator(translator);
    }
    setTranslator([](const std::string& english) { return translatedText(english).toStdString(); });
    // Lists and dates within sentences must be in the sentences' language.
    QLocale::setDefault(isWrittenAlike(QLocale::system(), language) ? QLocale::system() : QLocale(language.code));

    QFont font = QApplication::font();
    font.setFamilies(QStringList(font.family()) + QString(language.fonts).split(',', Qt::SkipEmptyParts));
    QApplication::setFont(font);
}

QString translatedText(const std::string& declared)
{
    return QCoreApplication::translate(engineContext, declared.c_str());
}

QString translatedWord(const Parameter& parameter, const std::string& word)
{
    return QCoreApplication::translate(engineContext, word.c_str(), parameter.key.c_str());
}

} // namespace warpbench
