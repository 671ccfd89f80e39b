#pragma once

#include "core/error.h"
#include "device/device.h"

#include <QTest>

#include <cstring>
#include <filesystem>
#include <map>

namespace warpbench::test {

// The back end that this run tests.
Device& device();

// Runs `work` on the CPU with one thread: what every back end and thread count must match bit for bit.
void onOneCpuThread(const std::function<void(Device&)>& work);

// The checkout; WARPBENCH_SOURCE_DIR overrides it for programs that were moved.
std::filesystem::path sourceFolder();

// A real file from ../shared/corpus, or from WARPBENCH_CORPUS. Use WB_NEEDS_CORPUS() first.
std::filesystem::path corpusFile(const std::string& relativePath);

template <class T>
bool sameBits(const Array<T>& first, const Array<T>& second)
{
    return std::ranges::equal(std::as_bytes(first.host()), std::as_bytes(second.host()));
}

// The message of the Error that `work` throws, or an empty text.
template <class Work>
QString errorOf(const Work& work)
{
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

using SuiteFactory = std::unique_ptr<QObject> (*)();
bool registerSuite(const char* sourceFile, SuiteFactory factory);

// PROGRAM cpu|cuda [SUITE [QT TEST OPTION]...]. Returns 77, CTest's mark of a skip, where the back end is missing.
int runSuites(int argc, char** argv);

} // namespace warpbench::test

// Registers a class under the name of its file, less "_test.cpp".
#define WB_TEST_SUITE(Class)                                                                                           \
    [[maybe_unused]] const bool suiteRegistered = warpbench::test::registerSuite(                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define WB_NEEDS_CORPUS()                                                                                              \
    if (!std::filesystem::exists(warpbench::test::corpusFile("MANIFEST.tsv"))) {                                       \
        QSKIP("the corpus of real files is absent");                                                                   \
    }

#define WB_VERIFY_NEAR(actual, expected, tolerance)                                                                    \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1 is not %2").arg(double(actual), 0, 'g', 17).arg(double(expected), 0, 'g', 17)))

#define WB_VERIFY_CONTAINS(text, part)                                                                                 \
    QVERIFY2(QString(text).contains(part), qPrintable("'" + QString(text) + "' lacks '" + QString(part) + "'"))
