#include "io/describe.h"
#include "scratch.h"

namespace warpbench {
namespace {

using Facts = QMap<QString, QString>;

std::vector<double> numbersOf(const nlohmann::ordered_json& value)
{
    return value.is_array() ? value.get<std::vector<double>>() : std::vector{value.get<double>()};
}

class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { WB_NEEDS_CORPUS(); }

    void matchesTheManifest_data()
    {
        QTest::addColumn<Facts>("facts");
        const QStringList lines =
            QString::fromUtf8(test::fileContents(test::corpusFile("MANIFEST.tsv"))).split('\n', Qt::SkipEmptyParts);
        const QStringList keys = lines.front().split('\t');
        for (const QString& line : lines.mid(1)) {
            Facts facts;
            const QStringList values = line.split('\t');
            for (qsizetype index = 0; index < values.size(); ++index) {
                facts[keys[index]] = values[index];
            }
            QTest::newRow(qPrintable(facts["path"])) << facts;
        }
    }

    void matchesTheManifest()
    {
        QFETCH(Facts, facts);
        Loaded loaded;
        QCOMPARE(test::errorOf([&] { loaded = readFile(test::corpusFile(facts["path"].toStdString())); }), "");
        const bool lacksSideFile = facts["exercises"].contains("does not have");
        QVERIFY2(loaded.warnings.empty() != lacksSideFile,
                 loaded.warnings.empty() ? "no warning" : loaded.warnings[0].c_str());
        const nlohmann::ordered_json found = describe(loaded.data);
        for (const char* key : {"kind", "value_type"}) {
            if (!facts[key].isEmpty()) {
                QCOMPARE(QString::fromStdString(found.at(key)), facts[key]);
            }
        }
        if (!facts["watertight"].isEmpty()) {
            QCOMPARE(found.at("watertight").get<bool>(), facts["watertight"] == "yes");
        }
        for (const std::string key :
             {"triangles", "points", "surface_area", "bbox_min", "bbox_max", "dimensions", "components", "spacing",
              "value_range", "rows", "columns", "numeric_columns", "missing_cells"}) {
            const QStringList expected = facts[key.c_str()].split(' ', Qt::SkipEmptyParts);
            const double relative = key == "surface_area" ? facts["area_rel_tol"].toDouble() : 1e-6;
            for (qsizetype index = 0; index < expected.size(); ++index) {
                const double value = expected[index].toDouble();
                QVERIFY2(std::abs(numbersOf(found.at(key)).at(index) - value) <=
                             relative * std::abs(value) + (key.starts_with("bbox") ? 1e-6 : 0),
                         (key + " is " + found.at(key).dump()).c_str());
            }
        }
    }
};

WB_TEST_SUITE(CorpusTest)

} // namespace
} // namespace warpbench

#include "corpus_test.moc"
