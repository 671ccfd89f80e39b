#include "io/samples.h"
#include "io/scratch.h"

#include <fstream>
#include <utility>

namespace warpbench {
namespace {

namespace fs = std::filesystem;

// Another program gets at a file, large enough to be mapped, while it is being read.
class ChangingFilesTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

    // The error, if any.
    QString readWhile(const std::string& name, const std::function<void(const fs::path&)>& meddle) const
    {
        test::Random random(1);
        const fs::path file = m_scratch.path(name);
        if (name.ends_with(".csv") || name.ends_with(".npy")) {
            writeFile(test::randomTable(random, 600'000, false), file);
        } else {
            writeFile(test::randomMesh(random, 400'000, test::Coloring::Vertices, false), file);
        }
        // As for a file that was not written in this very tick of the clock.
        last_write_time(file, last_write_time(file) - std::chrono::seconds(1));
        std::atomic<bool> meddled = false;
        const auto observer = [&](double fraction) {
            if (fraction > 0 && fraction < 1 && !meddled.exchange(true)) {
                meddle(file);
            }
        };
        const QString error = test::errorOf([&] { readFile(file, {}, {observer}); });
        return meddled ? error : "it was read in one go";
    }

private slots:
    void aFileThatIsCutShortIsRefused()
    {
        for (const std::string name : {"a.ply", "a.stl", "a.obj", "a.csv", "a.npy"}) {
            WB_VERIFY_CONTAINS(readWhile(name, [](const fs::path& file) { resize_file(file, 100); }),
                               (name + ": the file changed").c_str());
        }
    }

    void aFileThatIsRewrittenIsRefused()
    {
        const auto rewrite = [](const fs::path& file) { std::fstream(file) << "ply"; };
        WB_VERIFY_CONTAINS(readWhile("a.ply", rewrite), "the file changed");
    }

    void aFileThatIsRewrittenLargerIsNotMixedWithWhatItWas()
    {
        const fs::path file = m_scratch.put("a.csv", QByteArray("1\n").repeated(4'000'000).toStdString());
        bool rewritten = false;
        const auto observer = [&](double fraction) {
            if (fraction > 0 && !std::exchange(rewritten, true)) {
                std::fstream(file) << QByteArray("2\n").repeated(4'000'001).toStdString();
            }
        };
        const auto table = std::get<Table>(readFile(file, {}, {observer}).data);
        QCOMPARE(table.rows(), 4'000'001);
        QCOMPARE(table.columns.at(0).text(0), "2");
    }

    void aFileThatIsRewrittenLargerAgainAndAgainIsRefused()
    {
        const fs::path file = m_scratch.put("a.csv", QByteArray("1\n").repeated(4'000'000).toStdString());
        uintmax_t writes = 0;
        const auto observer = [&](double /*fraction*/) {
            std::fstream(file) << 1000 + ++writes << "\n1\n";
            std::ofstream(file, std::ios::app) << "1\n";
        };
        WB_VERIFY_CONTAINS(test::errorOf([&] { readFile(file, {}, {observer}); }), "the file changed");
    }

    void aLogThatKeepsGrowingIsRead()
    {
        const fs::path file = m_scratch.put("a.csv", QByteArray("1\n").repeated(4'000'000).toStdString());
        const auto observer = [&](double /*fraction*/) { std::ofstream(file, std::ios::app) << "1\n"; };
        QVERIFY(std::get<Table>(readFile(file, {}, {observer}).data).rows() > 4'000'000);
    }

    void aFileThatALibraryReadsIsWatchedToo()
    {
        WB_VERIFY_CONTAINS(readWhile("a.vtp", [](const fs::path& file) { std::fstream(file) << "<?xml"; }),
                           "the file changed");
    }

    void aChangeSpoilsOnlyTheReadOfThatFile()
    {
        QString other;
        const auto readAnother = [&](const fs::path& /*file*/) {
            other = readWhile("b.ply", [](const fs::path& file) { resize_file(file, 100); });
        };
        QCOMPARE(readWhile("a.ply", readAnother), "");
        WB_VERIFY_CONTAINS(other, "the file changed");
    }

    void aFileThatGrowsOrIsDeletedIsRead()
    {
        QCOMPARE(readWhile("a.ply", [](const fs::path& file) { std::ofstream(file, std::ios::app) << "1"; }), "");
        QCOMPARE(readWhile("a.ply", [](const fs::path& file) { remove(file); }), "");
    }
};

WB_TEST_SUITE(ChangingFilesTest)

} // namespace
} // namespace warpbench

#include "changing_files_test.moc"
