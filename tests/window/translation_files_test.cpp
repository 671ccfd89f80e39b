#include "core/text.h"
#include "io/files.h"
#include "project/catalogue.h"
#include "support/new_steps.h"
#include "support/suite.h"
#include "widgets/examples.h"
#include "widgets/languages.h"
#include "window/user.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <set>

namespace warpbench {
namespace {

QString inCheckout(const QString& path)
{
    return QDir(test::sourceFolder()).filePath(path);
}

QString contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("cannot read " + path.toStdString());
    }
    return QString::fromUtf8(file.readAll());
}

QStringList sourcesIn(const QStringList& folders)
{
    QStringList files;
    for (const QString& folder : folders) {
        QDirIterator found(inCheckout(folder), {"*.h", "*.cpp", "*.cu"}, QDir::Files, QDirIterator::Subdirectories);
        while (found.hasNext()) {
            files.append(found.next());
        }
    }
    files.sort();
    return files;
}

// What lupdate cannot find by itself, as lines of C++ in which it can.
class EngineText {
public:
    EngineText()
    {
        // \x22 is a quotation mark, which moc misreads in a raw string.
        static const QRegularExpression marked(R"(\b(?:phrase|translatable)\(((?:\s*\x22(?:[^\x22\\]|\\.)*\x22)+))");
        for (const QString& file : sourcesIn({"engine", "widgets", "app/window"})) {
            for (const QRegularExpressionMatch& match : marked.globalMatch(contentsOf(file))) {
                m_lines.append("QT_TRANSLATE_NOOP(\"Engine\", " + match.captured(1) + ");");
            }
        }
        for (const StepType& type : catalogue()) {
            add({type.label, type.help});
            add(namesOf(type.inputs, &StepInput::label));
            addParameters(type.parameters);
        }
        addParameters(allReadParameters());
        add(namesOf(readableFormats(), &FileFormat::name));
        for (size_t kind = 0; kind < std::variant_size_v<Data>; ++kind) {
            add({nounFor(static_cast<DataKind>(kind))});
            add(namesOf(writableFormats(static_cast<DataKind>(kind)), &FileFormat::name));
        }
        const test::Home home;
        for (const Example& example : examples()) {
            add({example.title.toStdString()});
            // Without a description of its own, an example shows its steps' labels.
            if (!example.description.contains(u'→')) {
                add({example.description.toStdString()});
            }
        }
    }

    QByteArray code() const { return m_lines.join('\n').toUtf8(); }

private:
    static QString literal(const std::string& text)
    {
        return '"' + QString::fromStdString(text).replace('\\', "\\\\").replace('"', "\\\"") + '"';
    }

    void add(const std::vector<std::string>& texts)
    {
        for (const std::string& text : texts) {
            if (!text.empty()) {
                m_lines.append("QT_TRANSLATE_NOOP(\"Engine\", " + literal(text) + ");");
            }
        }
    }

    void addParameters(const std::vector<Parameter>& parameters)
    {
        for (const Parameter& parameter : parameters) {
            add({parameter.label, parameter.unit, parameter.help, parameter.section});
            for (const std::string& word : parameter.words) {
                m_lines.append("QT_TRANSLATE_NOOP3(\"Engine\", " + literal(word) + ", " + literal(parameter.key) +
                               ");");
            }
        }
    }

    QStringList m_lines;
};

struct Entry {
    QString source;
    QStringList translations; // one for each plural form
    bool finished = true;
};

// By context, source and disambiguation.
std::map<QString, Entry> entriesOf(const QString& file)
{
    std::map<QString, Entry> entries;
    QXmlStreamReader xml(contentsOf(file));
    QString context;
    QString comment;
    Entry entry;
    bool plural = false;
    while (!xml.atEnd()) {
        xml.readNext();
        const QString name = xml.name().toString();
        if (xml.isEndElement() && name == "message") {
            const QString key = context + ": " + entry.source + std::exchange(comment, {});
            entries.emplace(key, std::exchange(entry, {}));
        } else if (!xml.isStartElement()) {
            continue;
        } else if (name == "name") {
            context = xml.readElementText();
        } else if (name == "message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (name == "source") {
            entry.source = xml.readElementText();
        } else if (name == "comment") {
            comment = " (" + xml.readElementText() + ")";
        } else if (name == "translation" || name == "numerusform") {
            entry.finished = entry.finished && !xml.attributes().hasAttribute("type");
            if (name == "numerusform" || !plural) {
                entry.translations.append(xml.readElementText());
            }
        }
    }
    return entries;
}

// Qt's, and those of std::format with their arguments numbered. A translation may change their order.
std::multiset<QString> placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?[n\d]|\[\*\]|\{\{|\}\}|\{(\d*)(:[^}]*)?\}|[{}])");
    std::multiset<QString> found;
    int next = 0;
    bool numbered = false;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        if (!match.hasCaptured(1)) {
            found.insert(match.captured());
            continue;
        }
        numbered = numbered || !match.captured(1).isEmpty();
        const int index = match.captured(1).isEmpty() ? next++ : match.captured(1).toInt();
        found.insert(QString("{%1%2}").arg(index).arg(match.captured(2)));
    }
    if (numbered && next > 0) {
        found.insert("std::format refuses numbered and plain placeholders together");
    }
    return found;
}

bool hasMnemonic(const QString& text)
{
    static const QRegularExpression mnemonic("&\\w");
    return text.contains(mnemonic);
}

QStringList faultsOf(const std::map<QString, Entry>& kept, const std::map<QString, Entry>& needed)
{
    QStringList faults;
    for (const auto& [key, entry] : needed) {
        const auto found = kept.find(key);
        if (found == kept.end() || !found->second.finished || found->second.translations.contains("")) {
            faults.append("untranslated: " + key);
        }
    }
    for (const auto& [key, entry] : kept) {
        if (!needed.contains(key)) {
            faults.append("stale: " + key);
        }
        for (const QString& translation : entry.translations) {
            if (!translation.isEmpty() && (placeholdersOf(translation) != placeholdersOf(entry.source) ||
                                           hasMnemonic(translation) != hasMnemonic(entry.source))) {
                faults.append("other placeholders or mnemonic: " + key);
            }
        }
    }
    return faults;
}

class TranslationFilesTest : public QObject {
    Q_OBJECT

private slots:
    void eachLanguageIsComplete_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages) {
            QTest::newRow(language.code) << language.code;
        }
    }

    void eachLanguageIsComplete()
    {
        QFETCH(const QString, code);
        const QDir folder(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../updated-translations"));
        const QString name = "warpbench_" + code + ".ts";
        const QString kept = inCheckout("translations/" + name);
        const QString updated = folder.filePath(name);
        QVERIFY(folder.mkpath("."));
        QFile::remove(updated);
        QVERIFY(QFile::copy(kept, updated));
        QFile engine(folder.filePath("engine.cpp"));
        QVERIFY(engine.open(QIODevice::WriteOnly) && engine.write(EngineText().code()) > 0 && engine.flush());

        QStringList arguments = {"-silent", "-no-obsolete",  "-locations",     "none",
                                 "-I",      inCheckout("."), engine.fileName()};
        arguments << sourcesIn({"widgets", "app/window"});
        if (code == "en") {
            arguments << "-pluralonly";
        }
        const QString lupdate = QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate";
        QCOMPARE(QProcess::execute(lupdate, arguments << "-ts" << updated), 0);

        const auto needed = entriesOf(updated);
        QVERIFY(!needed.empty());
        QStringList faults = faultsOf(entriesOf(kept), needed);
        // A new step's labels and messages cannot be told from the rest of the engine's.
        if (!test::newSteps().empty()) {
            faults.removeIf([](const QString& fault) { return fault.startsWith("untranslated: Engine:"); });
        }
        QVERIFY2(faults.empty(), qUtf8Printable(QString("%1 faults; copy %2 to translations/ and complete it:\n%3")
                                                    .arg(faults.size())
                                                    .arg(updated, faults.mid(0, 10).join('\n'))));
    }

    void eachKindOfFaultIsFound()
    {
        const auto faultWith = [](const QString& source, const QString& translation, bool finished = true) {
            return faultsOf({{"key", {source, {translation}, finished}}}, {{"key", {source}}})
                .join("")
                .section(':', 0, 0);
        };
        QCOMPARE(faultWith("{} of {:.3g}", "{1:.3g} 的 {0}"), "");
        QCOMPARE(faultWith("%1 of %L2", "%L2 的 %1"), "");
        QCOMPARE(faultWith("Open", ""), "untranslated");
        QCOMPARE(faultWith("Open", "打开", false), "untranslated");
        for (const char* wrong : {"{}", "{} {}", "{} {1:.3g}", "{} {:.3g} {"}) {
            QCOMPARE(faultWith("{} of {:.3g}", wrong), "other placeholders or mnemonic");
        }
        QCOMPARE(faultWith("%1 of %2", "%1"), "other placeholders or mnemonic");
        QCOMPARE(faultWith("&Open", "打开"), "other placeholders or mnemonic");
        QCOMPARE(faultsOf({}, {{"new", {}}}), QStringList("untranslated: new"));
        QCOMPARE(faultsOf({{"old", {}}}, {}), QStringList("stale: old"));
    }

    void noMessageBypassesTranslation()
    {
        static const QRegularExpression bare(
            R"(\b(Error|DamagedFile|usage|fail|warn|within|noSuchName|warnings\.\w+_back)\(\s*)"
            R"(((std::format|(io::)?formatted|std::string)\(\s*|[^;\x22]*\+\s*)?\x22[^\x22]* [^\x22]*\x22)");
        QStringList found;
        for (const QString& file : sourcesIn({"engine", "widgets", "app/window"})) {
            for (const QRegularExpressionMatch& match : bare.globalMatch(contentsOf(file))) {
                found.append(file + ": " + match.captured());
            }
        }
        QVERIFY2(found.empty(), qUtf8Printable("use phrase() or tr():\n" + found.join('\n')));
    }
};

WB_TEST_SUITE(TranslationFilesTest)

} // namespace
} // namespace warpbench

#include "translation_files_test.moc"
