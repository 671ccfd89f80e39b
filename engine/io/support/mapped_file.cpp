#include "io/support/mapped_file.h"

#include "core/error.h"
#include "core/message.h"
#include "io/formats.h"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace warpbench::io {

// A mapping as the signal handler sees it, which can take no lock.
struct MappedFile::Guard {
    std::atomic<char*> begin = nullptr;
    std::atomic<size_t> size = 0; // 0 while the guard is free
    std::atomic<bool> struck = false;
};

namespace {

std::array<MappedFile::Guard, 256> guards;
struct sigaction otherHandler;

// The kernel sends SIGBUS for a page that lies beyond the file's end, or that its disk cannot deliver.
void onBusError(int /*signal*/, siginfo_t* fault, void* /*context*/)
{
    for (MappedFile::Guard& guard : guards) {
        char* begin = guard.begin;
        const size_t size = guard.size;
        const size_t offset = reinterpret_cast<uintptr_t>(fault->si_addr) - reinterpret_cast<uintptr_t>(begin);
        if (begin == nullptr || offset >= size) {
            continue;
        }
        guard.struck = true;
        const size_t page = offset - offset % static_cast<size_t>(getpagesize());
        if (mmap(begin + page, size - page, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED) {
            return;
        }
    }
    sigaction(SIGBUS, &otherHandler, nullptr);
    raise(SIGBUS);
}

// For each mapping, since a library may have set a handler of its own after the last.
void catchBusErrors()
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    struct sigaction ours{};
    ours.sa_sigaction = onBusError;
    ours.sa_flags = SA_SIGINFO;
    struct sigaction before{};
    sigaction(SIGBUS, &ours, &before);
    if (before.sa_sigaction != onBusError) {
        otherHandler = before;
    }
}

// Of the file's first `size` bytes, as they are now.
size_t hashOfStart(const QFile& file, size_t size)
{
    std::array<char, 1 << 16> block{};
    size_t hash = 0;
    for (size_t done = 0; done < size; done += block.size()) {
        const ssize_t count =
            pread(file.handle(), block.data(), std::min(block.size(), size - done), static_cast<off_t>(done));
        hash = qHashBits(block.data(), std::max<ssize_t>(count, 0), hash);
    }
    return hash;
}

} // namespace

MappedFile::MappedFile(const std::filesystem::path& path, FileChanges& changes) : m_changes(changes), m_file(path)
{
    if (std::error_code ignored; !is_regular_file(path, ignored)) {
        throw Error(phrase("it is not a regular file"));
    }
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw Error(phrase("the file cannot be opened: {}", m_file.errorString().toStdString()));
    }
    m_modified = m_file.fileTime(QFile::FileModificationTime);
    const auto size = static_cast<size_t>(m_file.size());
    if (size == 0) {
        throw Error(phrase("the file is empty"));
    }
    if (m_changes.checksGrowth) {
        m_hash = hashOfStart(m_file, size);
    }
    if (constexpr size_t leastMapped = size_t{1} << 20; size >= leastMapped) {
        map(size);
    }
    if (m_mapping == nullptr) {
        m_copy.resize(size);
        if (m_file.read(m_copy.data(), std::ssize(m_copy)) != std::ssize(m_copy)) {
            if (m_file.error() == QFile::NoError) {
                m_changes.spoiled = true;
            }
            throw Error(phrase("the file cannot be read: {}", m_file.errorString().toStdString()));
        }
    }
    m_contents = {m_mapping != nullptr ? m_mapping : m_copy.data(), size};
}

void MappedFile::map(size_t size)
{
    for (Guard& guard : guards) {
        if (size_t none = 0; guard.size.compare_exchange_strong(none, size)) {
            catchBusErrors();
            m_mapping = reinterpret_cast<char*>(m_file.map(0, static_cast<qint64>(size)));
            if (m_mapping != nullptr) {
                m_guard = &guard;
                guard.begin = m_mapping;
            } else {
                guard.size = 0;
            }
            return;
        }
    }
}

MappedFile::~MappedFile()
{
    const qint64 growth = m_file.size() - std::ssize(m_contents);
    bool changed = growth < 0 || (growth == 0 && m_file.fileTime(QFile::FileModificationTime) != m_modified);
    if (m_guard != nullptr) {
        changed = m_guard->struck.exchange(false) || changed;
        m_guard->begin = nullptr;
        m_guard->size = 0;
    }
    if (changed || (growth > 0 && m_hash && m_hash != hashOfStart(m_file, m_contents.size()))) {
        m_changes.spoiled = true;
    } else if (growth > 0 && !m_hash) {
        m_changes.grew = true;
    }
}

} // namespace warpbench::io
