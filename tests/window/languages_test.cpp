#include "io/files.h"
#include "project/sweep.h"
#include "render/overlay.h"
#include "support/locales.h"
#include "support/new_steps.h"
#include "support/suite.h"
#include "widgets/languages.h"
#include "window/user.h"

#include <QAbstractButton>
#include <QColorDialog>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTranslator>
#include <QTreeView>

#include <vtkImageData.h>
#include <vtkNew.h>
#include <vtkRenderer.h>
#include <vtkStdString.h>
#include <vtkTextProperty.h>
#include <vtkTextRenderer.h>

#include <mutex>

namespace warpbench {
namespace {

using test::User;

constexpr const char* folderVariable = "WARPBENCH_TEST_FOLDER";

QString tour()
{
    return QString::fromStdString(test::sourceFolder() / "resources/examples/tour.json");
}

// All that the window's controls say, in or out of sight.
QSet<QString> textsIn(const QWidget& window)
{
    QSet<QString> texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        if (qobject_cast<const QLineEdit*>(object) == nullptr) {
            texts << object->property("text").toString();
        }
        for (const char* name : {"title", "windowTitle", "toolTip", "placeholderText", "accessibleName"}) {
            texts << object->property(name).toString();
        }
        if (const auto* choices = qobject_cast<const QComboBox*>(object)) {
            for (int index = 0; index < choices->count(); ++index) {
                texts << choices->itemText(index);
            }
        }
    }
    return texts;
}

// Qt asks the translator that was installed first only for what the later ones lack.
class MissedText : public QTranslator {
public:
    MissedText() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int /*count*/) const override
    {
        const std::scoped_lock lock(m_mutex);
        // These two hold the names of keys, and the direction of writing.
        if (!QStringList{"QShortcut", "QGuiApplication"}.contains(context)) {
            m_missed.insert(QString("%1: %2 (%3)").arg(context, source, comment));
        }
        return {};
    }
    QStringList missed() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_missed.values();
    }

private:
    mutable std::mutex m_mutex; // the file dialog reads folders on a thread
    mutable QSet<QString> m_missed;
};

std::vector<unsigned char> drawnByVtk(const vtkStdString& text)
{
    const vtkNew<vtkTextProperty> style;
    const vtkNew<vtkImageData> image;
    vtkTextRenderer::GetInstance()->RenderString(style, text, image, nullptr, 72);
    const auto* pixels = static_cast<const unsigned char*>(image->GetScalarPointer());
    return {pixels, pixels + 4 * image->GetNumberOfPoints()};
}

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(languages.front()); }

    void theSystemsLanguagesAreTriedInOrder()
    {
        const auto code = [](const QStringList& locales) { return QString(languageFor(locales).code); };
        QCOMPARE(code({"zh-CN"}), "zh_CN");
        QCOMPARE(code({"zh-SG"}), "zh_CN");
        QCOMPARE(code({"zh-Hant-TW"}), "zh_TW");
        QCOMPARE(code({"zh-HK"}), "zh_TW");
        QCOMPARE(code({"de-DE", "zh-TW", "en"}), "zh_TW");
        QCOMPARE(code({"en-GB", "zh-CN"}), "en");
        QCOMPARE(code({"de-DE"}), "en");
    }

    void theMenuOverridesTheSystem()
    {
        User user;
        QVERIFY(user.find<QAction>("language-system").isChecked());
        const Language& system = preferredLanguage();
        const Language& other = &system == &languages.back() ? languages.front() : languages.back();
        user.trigger(QString("language-") + other.code);
        QCOMPARE(preferredLanguage().code, other.code);
        WB_VERIFY_CONTAINS(user.workspace().notices.text(), other.ownName);
        user.trigger("language-system");
        QCOMPARE(preferredLanguage().code, system.code);
        QCOMPARE(user.workspace().notices.text(), "");
    }

    void noEnglishIsLeftInTheWindow_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("save");
        QTest::addColumn<QString>("fault");
        QTest::newRow("zh_CN") << "zh_CN" << "保存" << "cut.obj：第 2 行：“x”";
        QTest::newRow("zh_TW") << "zh_TW" << "儲存" << "cut.obj：第 2 行：「x」";
    }

    void noEnglishIsLeftInTheWindow()
    {
        QFETCH(const QString, code);
        QFETCH(const QString, save);
        QFETCH(const QString, fault);
        useLanguage(languageFor({code}));
        WB_VERIFY_CONTAINS(QDialogButtonBox(QDialogButtonBox::Save).buttons().front()->text(), save);

        const test::TemporaryFolder folder;
        User user;
        user.drop(QString::fromStdString(folder.write("cut.obj", "v 0 0 0\nv 1 x 0\n")));
        WB_VERIFY_CONTAINS(user.lastMessage(), fault);

        user.drop(tour());
        QSet<QString> texts;
        const Project project = user.project();
        for (const Step& step : project.steps) {
            user.workspace().document.select(step.name);
            QCoreApplication::processEvents();
            texts += textsIn(user.window());
        }
        // Names of things, and keys as they are typed.
        QStringList kept = {"English", "Warpbench", "Ctrl",  "Shift",  "tour",
                            "json",    "Viridis",   "Magma", "Plasma", "Cividis"};
        for (const std::string& name : project.names()) {
            kept.append(QString::fromStdString(name));
        }
        for (const StepType* type : test::newSteps()) {
            kept << QString::fromStdString(type->label) << QString::fromStdString(type->help);
        }
        static const QRegularExpression word(R"([A-Za-z][a-z]{2,}(-[a-z]+)*)");
        static const QRegularExpression han(R"(\p{Han})");
        static const QRegularExpression key(R"(^[a-z -]+\.[a-z-]+$|^block-size$|^threads$|^/)");
        QStringList english;
        for (const QString& text : std::as_const(texts)) {
            if (text.contains(han) || text.contains(key) || kept.contains(text)) {
                continue;
            }
            for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
                if (!kept.contains(match.captured())) {
                    english.append(text);
                    break;
                }
            }
        }
        QVERIFY2(english.empty(), qUtf8Printable(english.join(" | ")));
    }

    void qtsOwnDialogsAreTranslated_data() { noEnglishIsLeftInTheWindow_data(); }

    void qtsOwnDialogsAreTranslated()
    {
        QFETCH(const QString, code);
        const MissedText spy;
        useLanguage(languageFor({code}));
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        const test::Home home;
        home.write("folder/small.txt", "1");
        home.write("small.txt", "1");
        QFileDialog files(nullptr, "", home.folder());
        files.setViewMode(QFileDialog::Detail);
        QColorDialog colors;
        QMessageBox question(QMessageBox::Question, "", "",
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        QLineEdit field;
        for (QWidget* widget :
             std::initializer_list<QWidget*>{&files, &colors, &question, field.createStandardContextMenu()}) {
            widget->show();
            QVERIFY(QTest::qWaitForWindowExposed(widget));
        }
        const auto* list = files.findChild<QTreeView*>();
        QTRY_COMPARE(list->model()->rowCount(list->rootIndex()), 2);
        files.grab();
        files.setAcceptMode(QFileDialog::AcceptSave);
        files.setFileMode(QFileDialog::Directory);
        QVERIFY2(spy.missed().empty(), qUtf8Printable(spy.missed().join(" | ")));
    }

    void chartsDrawChineseCharacters()
    {
        if (QFontDatabase::families(QFontDatabase::SimplifiedChinese).empty()) {
            QSKIP("no Chinese font is installed");
        }
        addOverlay(*vtkNew<vtkRenderer>());
        useLanguage(languageFor({"zh_CN"}));
        // A font that lacks both draws them alike.
        QVERIFY(drawnByVtk("计数") != drawnByVtk("密度"));
        if (QFontDatabase::hasFamily("Noto Sans CJK TC")) {
            const auto mainland = drawnByVtk("骨");
            useLanguage(languageFor({"zh_TW"}));
            QVERIFY(drawnByVtk("骨") != mainland);
        }
    }

    // The next test runs this one in other locales.
    void aUserWritesFiles()
    {
        const test::TemporaryFolder scratch;
        const QDir folder(qEnvironmentVariable(folderVariable, scratch.folder()));
        auto home = std::make_shared<test::Home>();
        useLanguage(preferredLanguage());
        User user(home);
        QFile facts(folder.filePath("locale.txt"));
        QVERIFY(facts.open(QIODevice::WriteOnly));
        facts.write((QLocale::system().toString(0.5) + " " + translatedText("Twist")).toUtf8());

        user.trigger("add-square");
        user.type("side", "1234.5");
        QCOMPARE(toText(user.project().steps.front().values.at("side")), "1234.5");
        QCOMPARE(parseSweep(user.project(), "square.side=0.1:0.3:0.1").back().text(), "square.side=0.3");
        for (const QString name : {"square.obj", "square.csv", "square.vtp"}) {
            user.select("square");
            user.trigger("exportSelection", folder.filePath(name));
        }
        user.trigger("add-histogram");
        user.trigger("exportSelection", folder.filePath("histogram.csv"));
        user.trigger("saveAs", folder.filePath("project.json"));
        QCOMPARE(boundsOf(readFile(folder.filePath("square.vtp").toStdString()).data).size().x, 1234.5);
    }

    void filesAreTheSameInEveryLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("inEffect");
        QTest::newRow("decimal comma") << "de_DE" << "0,5 Twist";
        QTest::newRow("Chinese") << "zh_TW" << "0.5 扭轉";
    }

    void filesAreTheSameInEveryLocale()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, inEffect);
        const test::TemporaryFolder compiled;
        QProcessEnvironment environment = test::environmentOf(locale, compiled);
        if (environment.isEmpty()) {
            QSKIP("localedef or the locale's source is absent");
        }
        const test::TemporaryFolder local;
        const test::TemporaryFolder plain;
        for (const test::TemporaryFolder* folder : {&local, &plain}) {
            environment.insert(folderVariable, folder->folder());
            QProcess process;
            process.setProcessEnvironment(environment);
            process.start(QCoreApplication::applicationFilePath(),
                          {nameOf(test::device().backend()), "languages", "aUserWritesFiles"});
            QVERIFY(process.waitForFinished(300'000));
            QVERIFY2(process.exitCode() == 0, process.readAllStandardOutput());
            environment.insert("LC_ALL", "C.UTF-8");
        }
        QCOMPARE(QString(local.read("locale.txt")), inEffect);
        for (const char* name : {"square.obj", "square.csv", "square.vtp", "histogram.csv", "project.json"}) {
            QVERIFY2(!local.read(name).isEmpty() && local.read(name) == plain.read(name), name);
        }
    }
};

WB_TEST_SUITE(LanguagesTest)

} // namespace
} // namespace warpbench

#include "languages_test.moc"
