#pragma once

#include "support/suite.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDirListing>
#include <QProcess>

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

// Real faults of the machine, which work alike for root and for other users.
namespace warpbench::test {

// Sanitizers reserve terabytes, and end a process whose allocation fails.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool memoryCanBeLimited = false;
#else
constexpr bool memoryCanBeLimited = true;
#endif

#ifdef WARPBENCH_CUDA
constexpr bool cudaIsBuilt = true;
#else
constexpr bool cudaIsBuilt = false;
#endif

// Lowers a limit of this process for as long as it lives.
class Limit {
public:
    Limit(decltype(RLIMIT_DATA) resource, rlim_t most) : m_resource(resource)
    {
        getrlimit(resource, &m_before);
        const rlimit lowered{most, m_before.rlim_max};
        setrlimit(resource, &lowered);
    }
    ~Limit() { setrlimit(m_resource, &m_before); }
    Limit(const Limit&) = delete;
    Limit& operator=(const Limit&) = delete;

private:
    decltype(RLIMIT_DATA) m_resource;
    rlimit m_before{};
};

// For a child process, before it starts: root then heeds the permissions of files like anyone else.
inline void heedPermissions()
{
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
}

inline void makeReadOnly(const QString& folder)
{
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner);
}

inline QStringList filesUnder(const QString& folder)
{
    using Flag = QDirListing::IteratorFlag;
    QStringList names;
    for (const auto& entry : QDirListing(folder, Flag::FilesOnly | Flag::Recursive | Flag::IncludeHidden)) {
        names.append(entry.fileName());
    }
    names.sort();
    return names;
}

// Where the libraries of tests/stand_ins are.
inline QString standIns()
{
    return QCoreApplication::applicationDirPath() + "/stand-ins";
}

using Variables = std::map<QString, QString>;

inline Variables preloading(const QString& standIn)
{
    return {{"LD_PRELOAD", standIns() + "/lib" + standIn + ".so " + qEnvironmentVariable("LD_PRELOAD")},
            {"ASAN_OPTIONS", qEnvironmentVariable("ASAN_OPTIONS") + ":verify_asan_link_order=0"}};
}

// Of NVIDIA's, for this version of CUDA. With 0 there seems to be none.
inline Variables withDriver(int version)
{
    return {{"LD_LIBRARY_PATH", standIns() + ':' + qEnvironmentVariable("LD_LIBRARY_PATH")},
            {"STAND_IN_CUDA_VERSION", QString::number(version)}};
}

// One of the programs that were built, with these variables besides this process's own.
inline void start(QProcess& process, const QString& program, const QStringList& arguments, const Variables& variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : variables) {
        environment.insert(name, value);
    }
    process.setProcessEnvironment(environment);
    // Some run for minutes, and must not outlive a test that is killed.
    process.setChildProcessModifier([further = process.childProcessModifier()] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (further) {
            further();
        }
    });
    process.start(QCoreApplication::applicationDirPath() + '/' + program, arguments);
}

// A real fault in a kernel makes the driver recover the card, which other programs on it may feel.
inline bool mayTrapTheGpu()
{
    return qEnvironmentVariableIntValue("WARPBENCH_TRAP_GPU") != 0;
}

inline bool isRerun()
{
    return qEnvironmentVariableIsSet("WARPBENCH_TEST_RERUN");
}

// Starts the current test of `suite` again, in a process of its own that heeds permissions.
inline void startRerun(QProcess& process, const char* suite, Variables variables)
{
    variables["WARPBENCH_TEST_RERUN"] = "1";
    process.setChildProcessModifier(heedPermissions);
    process.setProcessChannelMode(QProcess::MergedChannels);
    start(process, QFileInfo(QCoreApplication::applicationFilePath()).fileName(),
          {nameOf(device().backend()), suite, QTest::currentTestFunction()}, variables);
}

// The same, and passes or fails with it.
inline void rerun(const char* suite, const Variables& variables = {})
{
    QProcess process;
    startRerun(process, suite, variables);
    const bool ended = process.waitForFinished(280'000) && process.exitStatus() == QProcess::NormalExit;
    const QByteArray output = process.readAll();
    if (!ended || process.exitCode() != 0) {
        qWarning().noquote() << output;
        QFAIL("the test failed in its own process");
    }
    if (output.contains("SKIP")) {
        QSKIP(output.constData());
    }
}

// False where the process was never seen to have a new file open in `folder`.
inline bool killWhileWriting(QProcess& process, const QString& folder)
{
    const auto pid = static_cast<pid_t>(process.processId());
    const auto isWriting = [pid, folder = std::filesystem::canonical(folder.toStdString())] {
        std::error_code gone;
        for (std::filesystem::directory_iterator open("/proc/" + std::to_string(pid) + "/fd", gone), end;
             !gone && open != end; open.increment(gone)) {
            using std::filesystem::perms;
            std::error_code closed;
            if (read_symlink(open->path(), closed).parent_path() == folder &&
                (open->symlink_status(closed).permissions() & perms::owner_write) != perms::none) {
                return true;
            }
        }
        return false;
    };
    for (const QDeadlineTimer deadline(120'000); !deadline.hasExpired() && !process.waitForFinished(1);) {
        kill(pid, SIGSTOP);
        if (isWriting()) {
            process.kill();
            return process.waitForFinished();
        }
        kill(pid, SIGCONT);
    }
    return false;
}

} // namespace warpbench::test
