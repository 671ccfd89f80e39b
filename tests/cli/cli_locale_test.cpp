#include "support/locales.h"
#include "support/suite.h"

#include <QDir>

namespace warpbench {
namespace {

// All that a series of commands prints and writes.
QMap<QString, QByteArray> outcomeIn(const QProcessEnvironment& environment)
{
    const test::TemporaryFolder folder;
    folder.write("cube.obj", test::cubeObj);
    folder.write("table.csv", "a,b\n0.5,1234.25\n1.5,2.75\n");
    folder.write("project.json", R"({"format": "warpbench-project", "version": 1, "steps": [
        {"name": "square", "type": "square", "parameters": {"points": 8, "side": 1.5}},
        {"name": "measure", "type": "measure", "input": "square"}]})");
    QStringList commands = {"histogram table.csv --min 0.25 --max 2.5 --bins 3",
                            "info table.csv --json",
                            "twist cube.obj --angle 1,5",
                            "color-field --resolution 4 --size 2.5 -o field.nrrd",
                            "convert field.nrrd -o field.vti",
                            "info field.vti --json",
                            "voxelize cube.obj --voxel-size 0.25 -o voxels.binvox"};
    commands << "run project.json -o first"
             << "compare project.json --set square.side=1.51 --against first --tolerance 0.5 --json";
    for (const QString extension : {"obj", "ply", "glb", "vtp", "csv"}) {
        commands << "transform cube.obj --scale 1234.5 --translate 0.25,0,0 -o moved." + extension
                 << "info --json moved." + extension;
    }
    QMap<QString, QByteArray> outcome;
    for (const QString& command : std::as_const(commands)) {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.folder());
        process.start(QCoreApplication::applicationDirPath() + "/warpbench-cli",
                      QProcess::splitCommand(command) << "--device" << nameOf(test::device().backend()));
        process.waitForFinished(300'000);
        outcome[command] = QByteArray::number(process.exitCode()) + ": " + process.readAllStandardOutput();
        if (process.exitCode() != 0) {
            outcome[command] += process.readAllStandardError();
        }
    }
    for (const QString& file : QDir(folder.folder()).entryList(QDir::Files)) {
        outcome[file] = folder.read(file);
    }
    return outcome;
}

class CliLocaleTest : public QObject {
    Q_OBJECT

private slots:
    void nothingDependsOnTheLocale_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::newRow("decimal comma") << "de_DE";
        QTest::newRow("Chinese") << "zh_CN";
    }

    void nothingDependsOnTheLocale()
    {
        QFETCH(const QString, locale);
        const test::TemporaryFolder compiled;
        QProcessEnvironment environment = test::environmentOf(locale, compiled);
        if (environment.isEmpty()) {
            QSKIP("localedef or the locale's source is absent");
        }
        const auto local = outcomeIn(environment);
        environment.insert("LC_ALL", "C.UTF-8");
        const auto plain = outcomeIn(environment);
        QCOMPARE(local.keys(), plain.keys());
        for (const auto& [name, contents] : plain.asKeyValueRange()) {
            QVERIFY2(local[name] == contents, qPrintable(name + ": " + local[name].left(300)));
            const bool refused = name == "twist cube.obj --angle 1,5";
            QVERIFY2(!name.contains(' ') || contents.startsWith(refused ? "2: " : "0: "),
                     qPrintable(name + ": " + contents.left(300)));
        }
        WB_VERIFY_CONTAINS(local["moved.obj"], "617.");
        WB_VERIFY_CONTAINS(local["twist cube.obj --angle 1,5"], "angle takes a number");
    }
};

WB_TEST_SUITE(CliLocaleTest)

} // namespace
} // namespace warpbench

#include "cli_locale_test.moc"
